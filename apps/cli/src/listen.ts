interface Listener {
  listen(options: { host: string; port: number }): Promise<string>;
}

/** Gives the server's address. */
export function listen(server: Listener, host: string, port: number): Promise<string> {
  return server.listen({ host, port }).catch((cause) => {
    const why = cause.code === "EADDRINUSE" ? "the port is in use; choose another with --port" : cause.message;
    throw new Error(`cannot listen on ${host}:${port}: ${why}`, { cause });
  });
}
