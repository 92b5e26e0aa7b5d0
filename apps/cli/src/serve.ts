import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createServer } from "@rocwatch/server";
import type { Logger } from "pino";
import { openConfiguredStore, stopOnSignal } from "./lifetime.ts";
import { createLog } from "./log.ts";
import type { Settings } from "./settings.ts";
import type { IngestCalls } from "./threads/ingest-thread.ts";
import { startThread } from "./threads/thread.ts";

/** The demo touches nothing of the user's: not the store, not the consumer group, and no webhook but one on this command line. */
export function demoSettings(settings: Settings, webhook: string | undefined): Settings {
  const folder = mkdtempSync(join(tmpdir(), "rocwatch-demo-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return { ...settings, store: join(folder, "store.db"), kafka: undefined, models: {}, channels: {}, webhook };
}

export async function serve(settings: Settings): Promise<void> {
  const { host, port, demo } = settings;
  const data = { settings, readableLog: process.stderr.isTTY === true, alerts: true };
  const log = createLog(data.readableLog);
  const store = await openConfiguredStore(settings);

  // The threads start once the port is ours, so a second copy started by mistake reads nothing from Kafka.
  let ingest: ReturnType<typeof startThread<IngestCalls>>;
  const dashboard = fileURLToPath(new URL("./dashboard", import.meta.url));
  const server = await createServer({
    store,
    dashboard,
    demo,
    log,
    accept: async (body) => (await ingest).calls.accept(body),
    replay: async (request) => (await ingest).calls.replay(request),
  });
  const url = await server.listen({ host, port }).catch((cause) => {
    const why = cause.code === "EADDRINUSE" ? "the port is in use; choose another with --port" : cause.message;
    throw new Error(`cannot listen on ${host}:${port}: ${why}`, { cause });
  });
  ingest = startThread<IngestCalls>("ingest", data);
  const threads = Promise.all([ingest, startThread("upkeep", data)]);
  stopOnSignal(async () => {
    await server.close();
    await Promise.all((await threads).map(({ calls }) => calls.stop()));
    await store.close();
  });
  await threads;
  announce(log, url, settings);
}

function announce(log: Logger, url: string, { demo, store, host }: Settings): void {
  if (demo) log.info("This is the demo. Its store is temporary, and your own store and Kafka settings are not used.");
  else log.info(`The store is ${store}`);
  if (!/^(localhost|127\.[\d.]+|::1)$/.test(host)) {
    log.warn("There is no sign-in: anyone who can reach this port can read and send events.");
  }
  log.info(`The dashboard is at ${url}`);
}
