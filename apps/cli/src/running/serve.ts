import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createServer, isLoopback } from "@rocwatch/server";
import { storeName } from "@rocwatch/store";
import type { Logger } from "pino";
import { UsageError } from "../errors.ts";
import type { Settings } from "../settings/settings.ts";
import { hasTokens, TOKEN_ADVICE } from "../settings/tokens.ts";
import { createLog } from "../terminal/log.ts";
import type { IngestCalls } from "../threads/ingest-thread.ts";
import { startThread } from "../threads/thread.ts";
import { openConfiguredStore, stopOnSignal } from "./lifetime.ts";
import { listen } from "./listen.ts";

/** The demo touches nothing of the user's: not the store, not the consumer group, and no webhook but one on this command line. */
export function demoSettings(settings: Settings, webhook: string | undefined): Settings {
  const folder = mkdtempSync(join(tmpdir(), "rocwatch-demo-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return { ...settings, store: join(folder, "store.db"), kafka: undefined, models: {}, channels: {}, webhook };
}

export async function serve(settings: Settings): Promise<void> {
  const { host, port, publicUrl, tokens, demo } = settings;
  if (!isLoopback(host) && !hasTokens(tokens))
    throw new UsageError(`other machines can reach ${host}, so tokens are needed: ${TOKEN_ADVICE}`);
  const readableLog = process.stderr.isTTY === true;
  const log = createLog(readableLog);
  const store = await openConfiguredStore(settings);

  // The threads start once the port is ours, so a second copy started by mistake reads nothing from Kafka.
  let ingest: ReturnType<typeof startThread<IngestCalls>>;
  const dashboard = fileURLToPath(new URL("./dashboard", import.meta.url));
  const server = await createServer({
    store,
    dashboard,
    access: { host, publicUrl, tokens },
    demo,
    log,
    accept: async (body) => (await ingest).calls.accept(body),
    replay: async (request) => (await ingest).calls.replay(request),
  });
  const url = await listen(server, host, port);
  // Links in alerts need the real port, which `--port 0` leaves to the system.
  const data = { settings: { ...settings, port: Number(new URL(url).port || port) }, readableLog, alerts: true };
  ingest = startThread<IngestCalls>("ingest", data);
  const threads = Promise.all([ingest, startThread("maintenance", data)]);
  stopOnSignal({ listener: server, threads, store }, log);
  await threads;
  announce(log, url, settings);
}

function announce(log: Logger, url: string, { demo, store, publicUrl, tokens }: Settings): void {
  if (demo) log.info("This is the demo. Its store is temporary, and your own store and Kafka settings are not used.");
  else log.info(`The store is ${storeName(store)}`);
  if (!hasTokens(tokens) && publicUrl && !isLoopback(new URL(publicUrl).hostname))
    log.warn(`No tokens are set, so whoever reaches ${publicUrl} can do anything, unless the proxy stops them.`);
  if (hasTokens(tokens) && !tokens.read && !tokens.admin)
    log.warn("There is no read or admin token, so nobody can sign in to the dashboard.");
  log.info(`The dashboard is at ${url}`);
}
