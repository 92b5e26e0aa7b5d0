import { sql } from "kysely";
import type { Connection } from "../dialect.ts";

export interface PartitionKey {
  group: string;
  topic: string;
  partition: number;
}

export interface Checkpoint extends PartitionKey {
  /** The offset that this reader believes to be stored. */
  expected: bigint;
  /** The first offset that is not counted yet. */
  next: bigint;
  /** Where the partition ended when it was last seen. */
  high: bigint;
  /** How many of its records held nothing that was wanted. */
  passedOver?: number;
  /** All that was written to it before this time has been read. */
  readUntil?: number;
}

export interface Position extends PartitionKey {
  next: bigint;
  /** Kafka's id of the topic, which a recreated topic does not share. */
  topicId: string | null;
  /** What is wrong, until a user has seen to it. */
  fault: string | null;
  /** Set while the fault stops all reading: where to carry on when a user says so. */
  resumeAt: bigint | null;
}

/** How far each Kafka partition has been counted. This, and not Kafka's own committed offset, is the truth. */
export function offsets({ db, dialect }: Connection) {
  const update = ({ group, topic, partition }: PartitionKey, next: bigint) =>
    db.updateTable("offsets").where((row) => row.and({ group_id: group, topic, partition, next: String(next) }));

  return {
    /** Of one group, or of all. */
    async positions(group?: string): Promise<Position[]> {
      const all = db
        .selectFrom("offsets")
        .select(["group_id as group", "topic", "partition", "topic_id as topicId", "fault"])
        .select([sql<string>`cast(next as text)`.as("next"), sql<string | null>`cast(resume_at as text)`.as("at")])
        .orderBy("group_id")
        .orderBy("topic")
        .orderBy("partition");
      const rows = await (group === undefined ? all : all.where("group_id", "=", group)).execute();
      return rows.map(({ next, at, ...row }) => ({ ...row, next: BigInt(next), resumeAt: at ? BigInt(at) : null }));
    },

    /** The stored offset of a partition that a reader has just been given. A new partition starts at `low`. */
    async resume({ group, topic, partition }: PartitionKey, low: bigint, high: bigint, now: number): Promise<bigint> {
      const seen = { high: String(high), seen_at: now };
      const { next } = await db
        .insertInto("offsets")
        .values({ group_id: group, topic, partition, next: String(low), ...seen })
        .onConflict((conflict) => conflict.columns(["group_id", "topic", "partition"]).doUpdateSet(seen))
        .returning((row) => row.cast<string>("next", "text").as("next"))
        .executeTakeFirstOrThrow();
      return BigInt(next);
    },

    /** Compare and set. False when another reader has moved the offset or stopped the partition, and then the batch must not count. */
    async advance(checkpoint: Checkpoint, now: number): Promise<boolean> {
      const { expected, next, high, passedOver = 0, readUntil = 0 } = checkpoint;
      const { numUpdatedRows } = await update(checkpoint, expected)
        .where("resume_at", "is", null)
        .set({ next: String(next), high: String(high), seen_at: now })
        .set("passed_over", (row) => row("passed_over", "+", passedOver))
        .set("read_until", sql`case when read_until < ${readUntil} then ${readUntil} else read_until end`)
        .executeTakeFirst();
      return numUpdatedRows === 1n;
    },

    /** Compare and set. False when the position is no longer `before`. */
    async replace(before: Position, { next, topicId, fault, resumeAt }: Position): Promise<boolean> {
      const { numUpdatedRows } = await update(before, before.next)
        .where(
          sql<boolean>`coalesce(fault, '') = ${before.fault ?? ""} and coalesce(topic_id, '') = ${before.topicId ?? ""}`,
        )
        .set({ next: String(next), topic_id: topicId, fault, resume_at: resumeAt?.toString() ?? null })
        .executeTakeFirst();
      return numUpdatedRows === 1n;
    },

    /** One that was to be read from its beginning is forgotten, and so starts as a new partition would. */
    async clearFault({ group, topic, partition }: PartitionKey): Promise<void> {
      const key = { group_id: group, topic, partition };
      await db
        .deleteFrom("offsets")
        .where((row) => row.and({ ...key, resume_at: "0" }))
        .execute();
      await db
        .updateTable("offsets")
        .set({ next: sql`coalesce(resume_at, next)`, fault: null, resume_at: null })
        .where((row) => row.and(key))
        .execute();
    },

    /** The time up to which every partition has been read, of those that a reader has seen since `time`. */
    async readUntil(time: number): Promise<number | undefined> {
      const rows = db.selectFrom("offsets").select("read_until").where("seen_at", ">=", time);
      return (await rows.orderBy("read_until").limit(1).executeTakeFirst())?.read_until;
    },

    async passedOver(): Promise<Map<string, number>> {
      const rows = await db
        .selectFrom("offsets")
        .select((row) => ["group_id", row.fn.sum("passed_over").as("count")])
        .groupBy("group_id")
        .execute();
      return new Map(rows.map((row) => [row.group_id, Number(row.count)]));
    },

    /** Records known to be unread, by group, in the partitions that a reader has worked on since `time`. */
    async lag(time: number): Promise<Map<string, number>> {
      const rows = await db
        .selectFrom("offsets")
        .select((row) => [
          "group_id",
          row.cast<number>(row.fn.sum(row("high", "-", row.ref("next"))), dialect.integer).as("lag"),
        ])
        .where("seen_at", ">=", time)
        .whereRef("high", ">", "next")
        .groupBy("group_id")
        .execute();
      return new Map(rows.map((row) => [row.group_id, row.lag]));
    },
  };
}
