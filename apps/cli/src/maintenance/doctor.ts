import type { Incoming } from "@rocwatch/events";
import { DryRun } from "@rocwatch/monitor";
import { type KafkaRecord, RecordReader } from "@rocwatch/sources";
import { storeName } from "@rocwatch/store";
import { type KafkaSettings, sampleTopics } from "@rocwatch/worker";
import { printable } from "../errors.ts";
import { type Flags, resolveSettings, type Settings } from "../settings/settings.ts";
import { storeExists, withStore } from "../settings/store-location.ts";

const RECORDS_SHOWN = 3;
const FEATURES_SHOWN = 20;
const EVENTS_SHOWN = 5;

function print(verdict: "ok" | "FAIL" | "", text: string): void {
  if (verdict === "FAIL") process.exitCode = 1;
  process.stdout.write(`${verdict.padEnd(6)}${printable(text)}\n`);
}

async function check<T>(what: string, work: () => Promise<T>): Promise<T | undefined> {
  return work().catch((error) => void print("FAIL", `${what}: ${error.message}`));
}

/** Checks the settings, the store, the brokers and the topics. It stores no event and no setting. */
export async function doctor(flags: Flags): Promise<void> {
  const settings = resolveSettings(flags);
  const { models, sources, kafka, schemaRegistry } = settings;
  print("ok", `Settings: ${Object.keys(models).length} for models, and ${sources.length} for sources`);
  const dryRun = new DryRun(models);
  await check("Store", () => checkStore(settings, dryRun));
  for (const fault of dryRun.settingErrors()) print("FAIL", `Settings: ${fault}`);

  const reader = new RecordReader(sources, schemaRegistry);
  await check("Schema Registry", async () => {
    await reader.registry?.check();
    if (reader.registry) print("ok", `Schema Registry: ${reader.registry.address}`);
  });
  if (kafka) await check(`Kafka at ${kafka.brokers.join(", ")}`, () => checkTopics(kafka, reader, dryRun));
  else print("ok", "Kafka: no brokers are set, so events come only by HTTP or import");
}

async function checkStore({ store: file }: Settings, dryRun: DryRun): Promise<void> {
  if (!storeExists(file)) return print("ok", `Store: ${file} will be created`);
  const { models, rejects, positions } = await withStore(file, (store) =>
    store.read(async (tables) => ({
      models: await dryRun.learnFrom(tables),
      rejects: await tables.rejects.count(),
      positions: await tables.offsets.positions(),
    })),
  );
  print("ok", `Store: ${storeName(file)} (models: ${models}, rejects: ${rejects})`);
  for (const fault of new Set(positions.flatMap(({ fault }) => fault ?? []))) print("FAIL", fault);
}

async function checkTopics(kafka: KafkaSettings, reader: RecordReader, dryRun: DryRun): Promise<void> {
  const samples = await sampleTopics(kafka, kafka.topics, RECORDS_SHOWN);
  print("ok", `Kafka: ${kafka.brokers.join(", ")}`);
  for (const { topic, partitions, records, faults } of samples) {
    for (const fault of faults) print("FAIL", fault);
    if (partitions === 0 && faults.length === 0) print("FAIL", `Topic ${topic} does not exist`);
    if (partitions > 0)
      print(
        "ok",
        `Topic ${topic} (partitions: ${partitions}): ${records.length > 0 ? "its latest records would be read as" : "it has no records"}`,
      );
    for (const record of records) await check(`  ${placeOf(record)}`, () => showRecord(record, reader, dryRun));
  }
}

const placeOf = ({ origin }: KafkaRecord): string => `partition ${origin.partition}, offset ${origin.offset}`;

async function showRecord(record: KafkaRecord, reader: RecordReader, dryRun: DryRun): Promise<void> {
  const events = await reader.read(record, Date.now());
  if (events.length === 0) print("", `  ${placeOf(record)}: passed over`);
  const judged = events.map(({ event }) => ({ event, reason: dryRun.rejectionReason(event) }));
  for (const { event, reason } of judged
    .toSorted((a, b) => Number(!a.reason) - Number(!b.reason))
    .slice(0, EVENTS_SHOWN)) {
    print(reason ? "FAIL" : "", `  ${placeOf(record)}: ${reason ? `rejected: ${reason}` : describe(event, dryRun)}`);
  }
  if (events.length > EVENTS_SHOWN) print("", `  and ${events.length - EVENTS_SHOWN} more of that record`);
}

/** Without the fields that are absent or have their defaults. */
function describe(event: Incoming["event"], dryRun: DryRun): string {
  if (event.kind === "rejected") return event.reason;
  const { kind, features: sent, ...fields } = event;
  const shown = JSON.stringify(fields, (name, value) => {
    if (value === null || value?.length === 0 || (name === "shadow" && !value) || (name === "weight" && value === 1))
      return undefined;
    if (name === "isUndated") return undefined;
    if (name === "time" && typeof value === "number") return new Date(value).toISOString();
    return Array.isArray(value) ? Object.fromEntries(value) : value;
  });
  const features = sent === undefined ? undefined : dryRun.features(event.model, sent);
  if (!features) return `${kind} ${shown}`;
  const { values, isWhole } = features;
  const first = JSON.stringify(Object.fromEntries([...values].slice(0, FEATURES_SHOWN)));
  const more = values.size > FEATURES_SHOWN ? ` and ${values.size - FEATURES_SHOWN} more` : "";
  const name = kind === "label" && event.label === null ? "feature event" : kind;
  return `${name} ${shown}, features ${first}${more}${isWhole ? "" : " (some cannot be used, and are left out)"}`;
}
