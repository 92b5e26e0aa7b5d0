import { UsageError } from "./errors.ts";
import { openConfiguredStore, stopOnSignal } from "./lifetime.ts";
import type { Settings } from "./settings.ts";
import { startThread } from "./threads/thread.ts";

export async function work(settings: Settings): Promise<void> {
  if (!settings.kafka) throw new UsageError("a worker needs --kafka and --topics, or kafka in rocwatch.yaml");
  const store = await openConfiguredStore(settings);
  const data = { settings, readableLog: process.stderr.isTTY === true, alerts: false };
  const threads = Promise.all([startThread("ingest", data), startThread("upkeep", data)]);
  stopOnSignal(async () => {
    await Promise.all((await threads).map(({ calls }) => calls.stop()));
    await store.close();
  });
  await threads;
}
