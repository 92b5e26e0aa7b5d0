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
  /** Where the partition ended when it was last fetched. */
  high: bigint;
  /** How many of its records held nothing that was wanted. */
  passedOver?: number;
}

/** How far each Kafka partition has been counted. This, and not Kafka's own committed offset, is the truth. */
export function offsets({ db, dialect }: Connection) {
  return {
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

    /** Compare and set. False when another reader has moved the offset, and then the batch must not count. */
    async advance(
      { group, topic, partition, expected, next, high, passedOver = 0 }: Checkpoint,
      now: number,
    ): Promise<boolean> {
      const { numUpdatedRows } = await db
        .updateTable("offsets")
        .set({ next: String(next), high: String(high), seen_at: now })
        .set("passed_over", (row) => row("passed_over", "+", passedOver))
        .where((row) => row.and({ group_id: group, topic, partition, next: String(expected) }))
        .executeTakeFirst();
      return numUpdatedRows === 1n;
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
