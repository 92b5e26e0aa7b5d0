import { writeFile } from "node:fs/promises";

interface Listener {
  listen(options: { host: string; port: number }): Promise<string>;
}

/** Gives the server's address. It is also written to the file in ROCWATCH_ADDRESS_FILE, for a container's health check. */
export async function listen(server: Listener, host: string, port: number): Promise<string> {
  const address = await server.listen({ host, port }).catch((cause) => {
    const why = cause.code === "EADDRINUSE" ? "the port is in use; choose another with --port" : cause.message;
    throw new Error(`cannot listen on ${host}:${port}: ${why}`, { cause });
  });
  if (process.env.ROCWATCH_ADDRESS_FILE) await writeFile(process.env.ROCWATCH_ADDRESS_FILE, address);
  return address;
}
