// Where each partition stands, and how a fetch of it is counted exactly once. No Kafka client in here.
import type { Incoming } from "@rocwatch/events";
import { ingest, MonitorError } from "@rocwatch/monitor";
import type { KafkaRecord, RecordReader } from "@rocwatch/sources";
import { type Position, type Store, StoreError } from "@rocwatch/store";
import { type PartitionRange, reconcile } from "./partition-fault.ts";

export interface Fetched {
  topic: string;
  partition: number;
  /** The offset that was asked for. Gaps mean that the first record's may be later. */
  from: bigint;
  /** Past the last record and any transaction markers after it. */
  next: bigint;
  high: bigint;
  records: readonly KafkaRecord[];
}

/** `busy`: fetch it again. `misplaced`: the reader is not where the store is, and must `place` its partitions anew. */
export type FetchOutcome = "counted" | "busy" | "misplaced";

export interface PartitionsOptions {
  store: Store;
  group: string;
  reader: RecordReader;
  /** Asks the brokers about the partitions that this reader has been given. */
  ranges(): Promise<PartitionRange[]>;
  warn(message: string): void;
}

const keyOf = ({ topic, partition }: { topic: string; partition: number }): string => `${topic}/${partition}`;
const isBusy = (error: unknown): boolean => error instanceof StoreError && error.code === "busy";

export class Partitions {
  /** What was wrong with them when they were last looked at. */
  faults: string[] = [];
  readonly #options: PartitionsOptions;
  /** Of those that are read. `reading` runs ahead of `stored` over records that hold no events. */
  readonly #offsets = new Map<string, { stored: bigint; reading: bigint }>();
  #turn: Promise<unknown> = Promise.resolve();

  constructor(options: PartitionsOptions) {
    this.#options = options;
  }

  /** Call once, first. Gives the offset of each partition that is safe to read. */
  async place(): Promise<{ topic: string; partition: number; offset: bigint }[]> {
    const positions = await this.#reconciled(await this.#compare());
    if (!positions) return this.place();
    const readable = positions.filter(({ resumeAt }) => resumeAt === null);
    for (const one of readable) this.#offsets.set(keyOf(one), { stored: one.next, reading: one.next });
    return readable.map(({ topic, partition, next }) => ({ topic, partition, offset: next }));
  }

  /** Looks for faults, and stores how far behind each partition is. False when they must be placed anew. */
  survey(): Promise<boolean> {
    const { store, group } = this.#options;
    return this.#inTurn(async () => {
      const askedAt = Date.now();
      const compared = await this.#compare();
      const positions = await this.#reconciled(compared);
      const isPlaced = (one: Position): boolean =>
        this.#offsets.get(keyOf(one))?.stored === (one.resumeAt === null ? one.next : undefined);
      if (!positions?.every(isPlaced)) return false;

      const moves = compared.flatMap(({ range: { topic, partition, high } }) => {
        const offsets = this.#offsets.get(keyOf({ topic, partition }));
        if (!offsets) return [];
        const { stored: expected, reading: next } = offsets;
        const readUntil = next >= high ? askedAt : 0;
        return { offsets, checkpoint: { group, topic, partition, expected, next, high, readUntil } };
      });
      const areOurs = await store.write(async (tables) => {
        for (const { checkpoint } of moves) if (!(await tables.offsets.advance(checkpoint, askedAt))) return false;
        return true;
      });
      for (const { offsets, checkpoint } of moves) offsets.stored = checkpoint.next;
      return areOurs;
    }).catch((error) => isBusy(error) || Promise.reject(error));
  }

  /** Notes a fetch that held only transaction markers or aborted records. */
  passOver(topic: string, partition: number, next: bigint): void {
    const offsets = this.#offsets.get(keyOf({ topic, partition }));
    if (offsets && next > offsets.reading) offsets.reading = next;
  }

  count(fetched: Fetched): Promise<FetchOutcome> {
    return this.#inTurn(() => this.#count(fetched)).catch((error) => {
      if (isBusy(error)) return "busy";
      if (error instanceof MonitorError && error.code === "offset-moved") return "misplaced";
      throw error;
    });
  }

  async #count({ topic, partition, from, next, high, records }: Fetched): Promise<FetchOutcome> {
    const { store, group, reader, warn } = this.#options;
    const offsets = this.#offsets.get(keyOf({ topic, partition }));
    if (offsets?.reading !== from) return "misplaced";
    const now = Date.now();
    const batch: Incoming[] = [];
    let passedOver = 0;
    for (const record of records) {
      const read = reader.read(record, now);
      const events = Array.isArray(read) ? read : await read;
      if (events.length === 0) passedOver++;
      for (const event of events) batch.push(event);
    }
    const readUntil = Math.min(now, records.at(-1)?.timestamp ?? 0);
    const checkpoint = { group, topic, partition, expected: offsets.stored, next, high, passedOver, readUntil };
    await ingest(store, batch, { checkpoint, warn });
    offsets.stored = next;
    offsets.reading = next;
    return "counted";
  }

  /** A survey and a count both move offsets, so they must not overlap. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => {});
    return done;
  }

  async #compare(): Promise<{ stored: Position | undefined; range: PartitionRange }[]> {
    const { store, group, ranges } = this.#options;
    const positions = await store.read((tables) => tables.offsets.positions(group));
    const stored = new Map(positions.map((position) => [keyOf(position), position]));
    return (await ranges()).map((range) => ({ stored: stored.get(keyOf(range)), range }));
  }

  /** Stores what the comparison shows. Undefined when it must be made again, as a position is new or has moved since. */
  async #reconciled(compared: { stored: Position | undefined; range: PartitionRange }[]) {
    const { store, group } = this.#options;
    const positions: Position[] = [];
    for (const { stored, range } of compared) {
      if (!stored) {
        await store.write((tables) => tables.offsets.resume({ group, ...range }, range.low, range.high, Date.now()));
        continue;
      }
      const position = reconcile(stored, range);
      const isSame = position.fault === stored.fault && position.topicId === stored.topicId;
      if (isSame || (await store.write((tables) => tables.offsets.replace(stored, position)))) positions.push(position);
    }
    if (positions.length < compared.length) return undefined;
    this.faults = [...new Set(positions.flatMap(({ fault }) => fault ?? []))];
    return positions;
  }
}
