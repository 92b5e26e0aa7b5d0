import type { Server } from "node:http";

interface Listener {
  listen(options: { host: string; port: number }): Promise<string>;
  close(): Promise<unknown>;
  server: Server;
}

/** Half of the time for a drain, so that a slow client leaves the threads time for theirs. */
const REQUESTS_MS = 5000;

/** Gives the server's address. */
export function listen(server: Listener, host: string, port: number): Promise<string> {
  return server.listen({ host, port }).catch((cause) => {
    const why = cause.code === "EADDRINUSE" ? "the port is in use; choose another with --port" : cause.message;
    throw new Error(`cannot listen on ${host}:${port}: ${why}`, { cause });
  });
}

/** Answers the requests in hand, and cuts off those that take too long. */
export async function stopListening(listener: Listener): Promise<void> {
  // A connection that is busy now would be kept open after its answer.
  listener.server.keepAliveTimeout = 1;
  const cutOff = setTimeout(() => listener.server.closeAllConnections(), REQUESTS_MS);
  await listener.close();
  clearTimeout(cutOff);
}
