import type { ReplayAnswer, ReplayRequest } from "@rocwatch/api";
import { decodeRecord, type Incoming, type Origin } from "@rocwatch/events";
import type { RejectRow, Store } from "@rocwatch/store";
import { ingest } from "./ingest.ts";

const BYTES_PER_BATCH = 8 * 1024 * 1024;

/** Reads a Kafka record again, by the present settings. It gives nothing for one that is now passed over. */
export type Reread = (raw: Uint8Array, origin: Origin, context: unknown) => Promise<Incoming[]>;

/**
 * Reads kept rejects again. Each is deleted in the transaction that counts it, so none can count twice.
 * What is still invalid is kept again, with its present reason.
 */
export async function replayRejects(
  store: Store,
  reread: Reread,
  { model, topic, ids }: ReplayRequest,
  afterBatch?: () => Promise<void>,
): Promise<ReplayAnswer> {
  const answer = { replayed: 0, accepted: 0, duplicates: 0, passedOver: 0, rejected: 0 };
  const [newest] = await store.read((tables) => tables.rejects.page(1, 0));
  const wantedIds = ids && new Set(ids);
  const isWanted = (row: RejectRow): boolean =>
    (model === undefined || row.model === model) &&
    (topic === undefined || JSON.parse(row.origin).topic === topic) &&
    (wantedIds?.has(row.id) ?? true);

  for (let after = 0; ; ) {
    const rows = await store.read((tables) => tables.rejects.between(after, newest?.id ?? 0, BYTES_PER_BATCH));
    const last = rows.at(-1);
    if (!last) return answer;
    after = last.id;
    const wanted = rows.filter(isWanted);
    const read: Incoming[][] = [];
    for (const row of wanted) read.push(await readAgain(row, reread));
    const { accepted, duplicates, rejected } = await ingest(store, read.flat(), {
      replaces: wanted.map(({ id }) => id),
    });
    await afterBatch?.();
    answer.replayed += wanted.length;
    answer.accepted += accepted;
    answer.duplicates += duplicates;
    answer.rejected += rejected.length;
    answer.passedOver += read.filter((events) => events.length === 0).length;
  }
}

async function readAgain({ raw, receivedAt, ...row }: RejectRow, reread: Reread): Promise<Incoming[]> {
  const origin: Origin = JSON.parse(row.origin);
  const context = JSON.parse(row.context ?? "{}");
  if (context.timestamp !== undefined) return reread(raw, origin, context);
  // An event without a time keeps that of its first arrival, however often it is replayed.
  const { arrivedAt = receivedAt } = context;
  const events = decodeRecord(raw, origin, { now: Date.now(), defaultTime: arrivedAt });
  return events.map((incoming) => ({ ...incoming, context: () => ({ arrivedAt }) }));
}
