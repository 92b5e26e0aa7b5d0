import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decodeRecord } from "@rocwatch/events";
import { openStore } from "@rocwatch/store";
import { onTestFinished } from "vitest";
import { ingest, Reader, readRejects, readReport, readSeries, saveSettings } from "../src/index.ts";
import { foldDue } from "../src/upkeep.ts";

/** A real store in a scratch folder, fed with raw bytes. Events and queries are for the model `m` unless they say. */
export async function driver(settings = undefined) {
  const folder = mkdtempSync(join(tmpdir(), "rocwatch-test-"));
  const file = join(folder, "store.db");
  const store = await openStore(file);
  onTestFinished(async () => {
    await store.close();
    rmSync(folder, { recursive: true, force: true });
  });
  if (settings) await saveSettings(store, { m: settings });
  const reader = new Reader(store);
  const ask = (read, query = {}) => reader.read("m", (history) => read(history, query));
  return {
    file,
    store,
    reader,
    ask,
    send(events, options = {}) {
      const bytes = Buffer.from(JSON.stringify(events.map((event) => ({ model: "m", ...event }))));
      return ingest(store, decodeRecord(bytes, { source: "http" }, { now: Date.now() }), options);
    },
    fold: () => foldDue(store, Date.now() + 60_000),
    report: (query = {}) => ask(readReport, query),
    series: async (query) => (await ask(readSeries, query)).points,
    rejects: async () => (await readRejects(store, 1000)).rejects,
  };
}
