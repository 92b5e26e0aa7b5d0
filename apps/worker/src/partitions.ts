// Where each partition stands, and how a fetch of it is counted exactly once. No Kafka client in here.
import { isDeepStrictEqual } from "node:util";
import type { Incoming } from "@rocwatch/events";
import { ingest, MonitorError } from "@rocwatch/monitor";
import type { KafkaRecord, RecordReader } from "@rocwatch/sources";
import { type Position, type Store, StoreError } from "@rocwatch/store";
import { allModels, inUseFault, takeFirstPosition, takeoverNotice } from "./first-position.ts";
import { type PartitionRange, reconcile, type UnknownRange } from "./partition-fault.ts";
import { Progress } from "./progress.ts";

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
  ranges(): Promise<(PartitionRange | UnknownRange)[]>;
  /** By partition. It outlives this object, so that joining the group again and again hides no stall. */
  progress: Map<string, Progress>;
  warn(message: string): void;
}

/** A partition as its broker and the store have it. Without a position, it cannot be read now. */
interface Compared {
  range: PartitionRange | UnknownRange;
  position: Position | undefined;
}

const keyOf = ({ topic, partition }: { topic: string; partition: number }): string => `${topic}/${partition}`;
const isBusy = (error: unknown): boolean => error instanceof StoreError && error.code === "busy";

export class Partitions {
  #storedFaults: string[] = [];
  #stalls: string[] = [];
  readonly #options: PartitionsOptions;
  /** Of those that are read. `reading` runs ahead of `stored` over records that hold no events. */
  readonly #offsets = new Map<string, { stored: bigint; reading: bigint }>();
  #turn: Promise<unknown> = Promise.resolve();

  constructor(options: PartitionsOptions) {
    this.#options = options;
  }

  /** What was wrong with them when they were last looked at. */
  get faults(): string[] {
    return [...this.#storedFaults, ...this.#stalls];
  }

  /** Call once, first. Gives the offset of each partition that is safe to read. */
  async place(): Promise<{ topic: string; partition: number; offset: bigint }[]> {
    const askedAt = Date.now();
    const compared = await this.#compare();
    if (!compared) return this.place();
    const readable = compared.flatMap(({ range, position }) =>
      position?.resumeAt === null && !("error" in range) ? position : [],
    );
    for (const one of readable) this.#offsets.set(keyOf(one), { stored: one.next, reading: one.next });
    // A position that has moved meanwhile shows at the next count or survey.
    await this.#recordProgress(compared, askedAt).catch((error) => isBusy(error) || Promise.reject(error));
    return readable.map(({ topic, partition, next }) => ({ topic, partition, offset: next }));
  }

  /** Looks for faults, and stores how far behind each partition is. False when they must be placed anew. */
  survey(): Promise<boolean> {
    return this.#inTurn(async () => {
      const askedAt = Date.now();
      const compared = await this.#compare();
      const isPlaced = ({ range, position }: Compared): boolean =>
        "error" in range ||
        this.#offsets.get(keyOf(range))?.stored === (position?.resumeAt === null ? position.next : undefined);
      return compared?.every(isPlaced) ? this.#recordProgress(compared, askedAt) : false;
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
    // A record is stamped before it is written, so all that was written by then is read. A future stamp shows nothing.
    const stamp = records.at(-1)?.timestamp ?? 0;
    const readUntil = stamp < now ? stamp : 0;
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

  /** False when another reader has moved one of them. */
  async #recordProgress(compared: Compared[], askedAt: number): Promise<boolean> {
    const { store, group, progress } = this.#options;
    const stalls: string[] = [];
    const unknown: Position[] = [];
    const moves = compared.flatMap(({ range, position }) => {
      const key = keyOf(range);
      const offsets = this.#offsets.get(key);
      const history = progress.get(key) ?? new Progress();
      progress.set(key, history);
      const stall = (offsets || "error" in range) && history.fault(range, offsets?.reading ?? 0n, askedAt);
      if (stall) stalls.push(stall);
      if (!offsets || "error" in range) {
        if (position) unknown.push(position);
        return [];
      }
      const { topic, partition, high } = range;
      const { stored: expected, reading: next } = offsets;
      const readUntil = history.readUntil(next, high, askedAt);
      return { offsets, checkpoint: { group, topic, partition, expected, next, high, readUntil } };
    });
    this.#stalls = stalls;
    const areOurs = await store.write(async (tables) => {
      for (const position of unknown) await tables.offsets.markLagUnknown(position, askedAt);
      for (const { checkpoint } of moves) if (!(await tables.offsets.advance(checkpoint, askedAt))) return false;
      return true;
    });
    for (const { offsets, checkpoint } of moves) offsets.stored = checkpoint.next;
    return areOurs;
  }

  /** Stores what a comparison with the brokers shows. Undefined when it must be made again, as a position is new or has moved. */
  async #compare(): Promise<Compared[] | undefined> {
    const { store, group, reader, ranges, warn } = this.#options;
    const positions = await store.read((tables) => tables.offsets.positions(group));
    const byKey = new Map(positions.map((position) => [keyOf(position), position]));
    const compared: Compared[] = [];
    const faults = new Set<string>();
    const takeovers = new Set<string>();
    let isSettled = true;
    for (const range of await ranges()) {
      const { topic } = range;
      const stored = byKey.get(keyOf(range));
      const models = reader.modelsOf(topic);
      if ("error" in range) {
        compared.push({ range, position: stored });
      } else if (stored) {
        const position = { ...reconcile(stored, range), models: allModels(stored, models) };
        const isSame = isDeepStrictEqual(position, stored);
        if (!isSame && !(await store.write((tables) => tables.offsets.replace(stored, position)))) isSettled = false;
        compared.push({ range, position });
      } else {
        const first = await store.write((tables) => takeFirstPosition(tables, group, range, models, Date.now()));
        if (first.kind === "in-use") faults.add(inUseFault(topic, group, first.from));
        else isSettled = false;
        if (first.kind === "taken-over") takeovers.add(takeoverNotice(topic, group, first.from));
        compared.push({ range, position: undefined });
      }
    }
    for (const notice of takeovers) warn(notice);
    if (!isSettled) return undefined;
    for (const { position } of compared) if (position?.fault) faults.add(position.fault);
    this.#storedFaults = [...faults];
    return compared;
  }
}
