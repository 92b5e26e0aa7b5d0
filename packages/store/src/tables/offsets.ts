import { type ExpressionBuilder, sql } from "kysely";
import type { Connection } from "../dialect.ts";
import { FIRST_POSITIONS } from "../locks.ts";
import type { Schema } from "../schema.ts";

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
  /** The partition's high watermark when it was last seen. */
  high: bigint;
  /** How many records were skipped because they held no events. */
  passedOver?: number;
  /** Every record written to the partition before this time has been read. */
  readUntil?: number;
}

export interface Position extends PartitionKey {
  next: bigint;
  /** Kafka's id of the topic, which a recreated topic does not share. */
  topicId: string | null;
  /** An error message, which stays until a user clears it. */
  fault: string | null;
  /** Set while the error stops all reading: the offset to continue from after `rocwatch resume`. */
  resumeAt: bigint | null;
  /** The models that the partition has been counted into. Null if it was last read before format 4. */
  models: string[] | null;
  /** When a reader last held it. */
  seenAt: number;
}

const writeModels = (models: string[] | null | undefined): string | null => (models ? JSON.stringify(models) : null);

/** How far each Kafka partition has been counted. Readers start from these offsets, and not from those committed to Kafka. */
export function offsets({ db, dialect }: Connection) {
  const update = ({ group, topic, partition }: PartitionKey, next: bigint) =>
    db.updateTable("offsets").where((row) => row.and({ group_id: group, topic, partition, next: String(next) }));

  const isAt =
    ({ group, topic, partition }: PartitionKey) =>
    (row: ExpressionBuilder<Schema, "offsets">) =>
      row.and({ group_id: group, topic, partition });

  async function positions(where: { group_id?: string; topic?: string; partition?: number }): Promise<Position[]> {
    const rows = await db
      .selectFrom("offsets")
      .select([
        "group_id as group",
        "topic",
        "partition",
        "topic_id as topicId",
        "fault",
        "models",
        "seen_at as seenAt",
      ])
      .select([sql<string>`cast(next as text)`.as("next"), sql<string | null>`cast(resume_at as text)`.as("at")])
      .where((row) => row.and(where))
      .orderBy("group_id")
      .orderBy("topic")
      .orderBy("partition")
      .execute();
    return rows.map(({ next, at, models, ...row }) => ({
      ...row,
      next: BigInt(next),
      resumeAt: at ? BigInt(at) : null,
      models: models === null ? null : JSON.parse(models),
    }));
  }

  return {
    /** The positions of one group, or of all groups. */
    positions: (group?: string): Promise<Position[]> => positions(group === undefined ? {} : { group_id: group }),

    /** Every group's position in a partition. No other transaction can add one until this one ends. */
    async lockPartition(topic: string, partition: number): Promise<Position[]> {
      await dialect.lock(db, [FIRST_POSITIONS], "exclusive");
      return positions({ topic, partition });
    },

    /** The stored offset of a partition that a reader has just been given. A new partition starts at `low`. */
    async resume(
      { group, topic, partition, topicId, models }: PartitionKey & Partial<Pick<Position, "topicId" | "models">>,
      low: bigint,
      high: bigint,
      now: number,
    ): Promise<bigint> {
      const seen = { high: String(high), seen_at: now };
      const origin = { topic_id: topicId ?? null, models: writeModels(models) };
      const { next } = await db
        .insertInto("offsets")
        .values({ group_id: group, topic, partition, next: String(low), ...origin, ...seen })
        .onConflict((conflict) => conflict.columns(["group_id", "topic", "partition"]).doUpdateSet(seen))
        .returning((row) => row.cast<string>("next", "text").as("next"))
        .executeTakeFirstOrThrow();
      return BigInt(next);
    },

    /** Moves a position to another group. A reader of the old group can then count nothing more. */
    async handOver(from: PartitionKey, group: string, fault: string | null): Promise<void> {
      await db.updateTable("offsets").set({ group_id: group, fault }).where(isAt(from)).execute();
    },

    async forget(key: PartitionKey): Promise<void> {
      await db.deleteFrom("offsets").where(isAt(key)).execute();
    },

    /** Forgets the partitions that a topic had before it was recreated with only `partitionCount`. */
    async forgetVanished(group: string, topic: string, topicId: string, partitionCount: number): Promise<void> {
      await db
        .deleteFrom("offsets")
        .where((row) => row.and({ group_id: group, topic }))
        .where("partition", ">=", partitionCount)
        .where("topic_id", "!=", topicId)
        .execute();
    },

    /** For a partition that a reader holds but cannot read. The next `advance` undoes it. */
    async markLagUnknown(key: PartitionKey, now: number): Promise<void> {
      await db.updateTable("offsets").set({ lag_unknown: 1, seen_at: now }).where(isAt(key)).execute();
    },

    /** Compare and set. False when another reader has moved the offset or stopped the partition, and then the batch must not count. */
    async advance(checkpoint: Checkpoint, now: number): Promise<boolean> {
      const { expected, next, high, passedOver = 0, readUntil = 0 } = checkpoint;
      const { numUpdatedRows } = await update(checkpoint, expected)
        .where("resume_at", "is", null)
        .set({ next: String(next), high: String(high), seen_at: now, lag_unknown: 0 })
        .set("passed_over", (row) => row("passed_over", "+", passedOver))
        .set("read_until", sql`case when read_until < ${readUntil} then ${readUntil} else read_until end`)
        .executeTakeFirst();
      return numUpdatedRows === 1n;
    },

    /** Compare and set. False when the position is no longer `before`. */
    async replace(before: Position, { next, topicId, fault, resumeAt, models }: Position): Promise<boolean> {
      const { numUpdatedRows } = await update(before, before.next)
        .where(
          sql<boolean>`coalesce(fault, '') = ${before.fault ?? ""} and coalesce(topic_id, '') = ${before.topicId ?? ""}`,
        )
        .set({ next: String(next), topic_id: topicId, fault, resume_at: resumeAt?.toString() ?? null })
        .set({ models: writeModels(models) })
        .executeTakeFirst();
      return numUpdatedRows === 1n;
    },

    /** Clears a partition's error. If it is to be read from its beginning, its position is deleted so that it starts as new. */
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

    /** The time up to which all partitions have been read. Those that no reader has seen since `time` are ignored. */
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

    /** Unread records by group, in the partitions that a reader has held since `time`. Null if one's end is unknown. */
    async lag(time: number): Promise<Map<string, number | null>> {
      const rows = await db
        .selectFrom("offsets")
        .select((row) => [
          "group_id",
          row.cast<number>(sql`sum(case when high > next then high - next else 0 end)`, dialect.integer).as("lag"),
          row.fn.max("lag_unknown").as("unknown"),
        ])
        .where("seen_at", ">=", time)
        .groupBy("group_id")
        .execute();
      return new Map(rows.map((row) => [row.group_id, row.unknown ? null : row.lag]));
    },
  };
}
