import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A request that has been stopped on its way. All that follows it on its connection waits too. */
interface Held {
  /** Delivers it, and all that waits behind it. */
  release(): void;
  /** Breaks the client's side of the connection, and leaves the database's open. */
  cut(): void;
}

export interface Link {
  /** The database's address, by way of the link. */
  url: string;
  /** Stops the next request that contains `text`, just before that text. */
  hold(text: string): Promise<Held>;
  close(): void;
}

/** A way to a database on which a test can stop a client at a chosen statement. */
export async function startLink(direct: string): Promise<Link> {
  const url = new URL(direct);
  const target = { host: url.hostname, port: Number(url.port), noDelay: true };
  const sockets = new Set<Socket>();
  let wanted: { text: string; found(held: Held): void } | undefined;

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect(target);
    let [open, isCut] = [Promise.resolve(), false];
    for (const socket of [near, far])
      sockets.add(socket.on("error", () => {}).on("close", () => sockets.delete(socket)));
    far.on("data", (bytes) => isCut || near.write(bytes)).on("close", () => near.end());
    near.on("close", () => open.then(() => far.end()));
    near.on("data", (bytes) => {
      const at = wanted ? bytes.indexOf(wanted.text) : -1;
      const send = (part: Buffer) => open.then(() => far.write(part));
      if (at < 0) return send(bytes);
      const found = wanted?.found;
      wanted = undefined;
      send(bytes.subarray(0, at));
      const cut = (): void => {
        isCut = true;
        near.destroy();
      };
      open = open.then(() => new Promise((release) => found?.({ release, cut })));
      return send(bytes.subarray(at));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.port = String((server.address() as AddressInfo).port);
  return {
    url: url.href,
    hold: (text) =>
      new Promise((found) => {
        wanted = { text, found };
      }),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
