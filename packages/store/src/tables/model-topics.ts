import { sql } from "kysely";
import type { Connection } from "../dialect.ts";
import type { PartitionKey } from "./offsets.ts";

/** How far one group has read one partition. */
export interface PartitionProgress {
  group: string;
  topic: string;
  /** Records that are known to be unread. */
  lag: number;
  /** 1 while the end offset is unknown, as when the partition has no leader. `lag` may then be too low. */
  isLagUnknown: number;
  /** Everything written before this time has been read. 0 before the first record. */
  readUntil: number;
  /** The newest event time in the last batch that was read. */
  eventTime: number | null;
  /** When a worker last looked at it. */
  seenAt: number;
  fault: string | null;
}

/** The Kafka topics that each model's events have come from. */
export function modelTopics({ db, dialect }: Connection) {
  const partitions = () =>
    db
      .selectFrom("offsets")
      .select(["group_id as group", "topic", "read_until as readUntil", "event_time as eventTime"])
      .select(["seen_at as seenAt", "lag_unknown as isLagUnknown", "fault"])
      .select((row) => row.cast<number>(row("high", "-", row.ref("next")), dialect.integer).as("lag"));

  return {
    /** Records a batch from this partition. Call it after the models have been created. */
    async record({ group, topic, partition }: PartitionKey, models: readonly string[], eventTime: number) {
      await db
        .updateTable("offsets")
        .set({ event_time: eventTime })
        .where((row) => row.and({ group_id: group, topic, partition }))
        .execute();
      const named = db.selectFrom("models").where("name", "in", dialect.list(models)).orderBy("id");
      await db
        .insertInto("model_topics")
        .columns(["model_id", "topic"])
        .expression(named.select(["id", sql<string>`cast(${topic} as text)`.as("topic")]))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },

    isEmpty: async (): Promise<boolean> =>
      !(await db.selectFrom("model_topics").select("topic").limit(1).executeTakeFirst()),

    /** The partitions of a model's topics, in every group. */
    partitionsOf: (modelId: number): Promise<PartitionProgress[]> =>
      partitions()
        .where("topic", "in", db.selectFrom("model_topics").select("topic").where("model_id", "=", modelId))
        .execute(),

    allPartitions: (): Promise<PartitionProgress[]> => partitions().orderBy("group_id").orderBy("topic").execute(),
  };
}
