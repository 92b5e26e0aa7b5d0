import type { ServerResponse } from "node:http";
import { type ChangeNotice, HEARTBEAT_MS } from "@rocwatch/api";
import { readWorkers } from "@rocwatch/monitor";
import type { Store } from "@rocwatch/store";
import type { FastifyPluginAsync } from "fastify";

const POLL_MS = 200;

interface Snapshot {
  revisions: Map<string, number>;
  /** Changes with the rejects and the workers. */
  intake: string;
}

function takeSnapshot(store: Store): Promise<Snapshot> {
  return store.read(async (tables) => ({
    revisions: new Map((await tables.models.withPredictions()).map(({ name, revision }) => [name, revision])),
    intake: JSON.stringify([await tables.rejects.totals(), await readWorkers(tables, Date.now())]),
  }));
}

/** Server-sent change notices. They come from watching the store, so it does not matter which process wrote. */
export const streamRoute: FastifyPluginAsync<{ store: Store }> = async (app, { store }) => {
  /** The last state that each listener was sent. */
  const listeners = new Map<ServerResponse, { snapshot: Snapshot; toldAt: number }>();

  async function tell(): Promise<void> {
    if (listeners.size === 0) return;
    const snapshot = await takeSnapshot(store);
    for (const [response, known] of listeners) {
      // A slow listener gets all that it has missed in a single notice later.
      if (response.writableNeedDrain) continue;
      const names = new Set([...snapshot.revisions.keys(), ...known.snapshot.revisions.keys()]);
      const changed = [...names].filter((name) => known.snapshot.revisions.get(name) !== snapshot.revisions.get(name));
      const notice: ChangeNotice = { models: changed };
      const hasNews = changed.length > 0 || snapshot.intake !== known.snapshot.intake;
      if (!hasNews && Date.now() - known.toldAt < HEARTBEAT_MS) continue;
      // EventSource hides comment lines, so the heartbeat is an event. Its data is a notice that names no model.
      response.write(`event: ${hasNews ? "change" : "heartbeat"}\ndata: ${JSON.stringify(notice)}\n\n`);
      listeners.set(response, { snapshot, toldAt: Date.now() });
    }
  }

  let telling: Promise<void> | undefined;
  const timer = setInterval(() => {
    telling ??= tell()
      .catch((error) => app.log.warn(`Cannot watch the store for changes: ${error.message}`))
      .finally(() => {
        telling = undefined;
      });
  }, POLL_MS);
  app.addHook("preClose", async () => {
    clearInterval(timer);
    await telling;
    for (const response of listeners.keys()) response.end();
  });

  app.get(
    "/stream",
    { exposeHeadRoute: false, schema: { summary: "Server-sent `change` and `heartbeat` events" } },
    async (_, reply) => {
      const snapshot = await takeSnapshot(store);
      const response = reply.hijack().raw;
      if (response.destroyed) return;
      response.writeHead(200, {
        "content-type": "text/event-stream",
        "cache-control": "no-store",
        "x-accel-buffering": "no",
        connection: "close",
      });
      response.write("retry: 1000\n\n");
      listeners.set(response, { snapshot, toldAt: Date.now() });
      response.on("close", () => listeners.delete(response));
    },
  );
};
