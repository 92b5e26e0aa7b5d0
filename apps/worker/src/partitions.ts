// Where each partition stands, and how a fetch of it is counted exactly once. No Kafka client in here.
import type { Incoming } from "@rocwatch/events";
import { ingest, MonitorError } from "@rocwatch/monitor";
import type { KafkaRecord, RecordReader } from "@rocwatch/sources";
import { isBusy, type Store } from "@rocwatch/store";

export interface PartitionRange {
  topic: string;
  partition: number;
  low: bigint;
  high: bigint;
}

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

export interface Placement {
  /** Where to read from. Undefined when it is not safe to read at all. */
  offset: bigint | undefined;
  problem?: string;
}

const keyOf = (topic: string, partition: number): string => `${topic}/${partition}`;

export class Partitions {
  readonly #store: Store;
  readonly #group: string;
  readonly #reader: RecordReader;
  /** `reading` runs ahead of `stored` over records that hold no events. */
  readonly #offsets = new Map<string, { stored: bigint; reading: bigint }>();

  constructor(store: Store, group: string, reader: RecordReader) {
    this.#reader = reader;
    this.#store = store;
    this.#group = group;
  }

  async place({ topic, partition, low, high }: PartitionRange): Promise<Placement> {
    const key = { group: this.#group, topic, partition };
    const stored = await this.#store.write((tables) => tables.offsets.resume(key, low, high, Date.now()));
    const where = `Partition ${partition} of topic ${topic}`;
    if (stored > high) {
      const advice = "If the topic was recreated, start with a new --group to read it from its beginning.";
      return {
        offset: undefined,
        problem: `${where} ends at offset ${high}, but ${stored} was reached before, so it is not read. ${advice}`,
      };
    }
    const reading = stored < low ? low : stored;
    this.#offsets.set(keyOf(topic, partition), { stored, reading });
    if (stored >= low) return { offset: reading };
    return {
      offset: reading,
      problem: `${where} lost offsets ${stored} to ${low - 1n} to retention before they were read.`,
    };
  }

  /** Notes a fetch that held only transaction markers or aborted records. */
  passOver(topic: string, partition: number, next: bigint): void {
    const offsets = this.#offsets.get(keyOf(topic, partition));
    if (offsets && next > offsets.reading) offsets.reading = next;
  }

  async count({ topic, partition, from, next, high, records }: Fetched): Promise<FetchOutcome> {
    const offsets = this.#offsets.get(keyOf(topic, partition));
    if (offsets?.reading !== from) return "misplaced";
    const now = Date.now();
    const batch: Incoming[] = [];
    let passedOver = 0;
    for (const record of records) {
      const read = this.#reader.read(record, now);
      const events = Array.isArray(read) ? read : await read;
      if (events.length === 0) passedOver++;
      for (const event of events) batch.push(event);
    }
    try {
      const checkpoint = { group: this.#group, topic, partition, expected: offsets.stored, next, high, passedOver };
      await ingest(this.#store, batch, { checkpoint });
    } catch (error) {
      if (isBusy(error)) return "busy";
      if (error instanceof MonitorError && error.code === "offset-moved") return "misplaced";
      throw error;
    }
    offsets.stored = next;
    offsets.reading = next;
    return "counted";
  }
}
