import { setTimeout as sleep } from "node:timers/promises";
import { HOUR } from "@rocwatch/api";
import { decodeRecord } from "@rocwatch/events";
import { ingest, saveSettings } from "@rocwatch/monitor";
import { isBusy, type Store } from "@rocwatch/store";
import { DEMO_SETTINGS } from "./models.ts";
import { HISTORY_MS, Simulation } from "./simulation.ts";

const HISTORY_BATCH_MS = 12 * HOUR;
const LIVE_BATCH_MS = 1000;

/** Sends two weeks of history through the real ingest path, and then live traffic until `signal` aborts. */
export async function runDemo(store: Store, signal: AbortSignal): Promise<void> {
  await saveSettings(store, DEMO_SETTINGS);
  const startedAt = Date.now();
  const simulation = new Simulation(startedAt);
  for (let sentUntil = startedAt - HISTORY_MS; !signal.aborted; ) {
    const backfill = sentUntil < startedAt;
    if (Date.now() - sentUntil < HISTORY_BATCH_MS && !backfill) await sleep(LIVE_BATCH_MS);
    const now = Date.now();
    sentUntil = Math.min(sentUntil + HISTORY_BATCH_MS, now);
    const batch = decodeRecord(
      Buffer.from(JSON.stringify(simulation.eventsUntil(sentUntil))),
      { source: "demo" },
      { now },
    );
    const isStored = () =>
      ingest(store, batch, { backfill }).catch((error) => (isBusy(error) ? false : Promise.reject(error)));
    while (!signal.aborted && !(await isStored()));
  }
}
