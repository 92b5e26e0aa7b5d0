// Metadata and offsets of the configured topics. No other topic is asked about, so its errors cannot affect the worker.
import type { Admin, TopicPartitions } from "kafkajs";
import type { PartitionRange, UnknownRange } from "./reconcile.ts";

export interface TopicsFound {
  present: string[];
  /** The topics that this user may not describe. Kafka does not say whether they exist. */
  forbidden: string[];
}

export const forbiddenMessage = (topic: string): string =>
  `Kafka does not let this user read topic ${topic}. Give it Read on the topic, or check the name.`;

export async function findTopics(admin: Admin, topics: string[]): Promise<TopicsFound> {
  const errorTypes = await Promise.all(
    topics.map((topic) =>
      admin.checkTopic(topic).catch((error) => {
        if (error.type === "UNKNOWN_TOPIC_OR_PARTITION" || error.type === "TOPIC_AUTHORIZATION_FAILED")
          return error.type;
        throw error;
      }),
    ),
  );
  return {
    present: topics.filter((_, index) => errorTypes[index] === undefined),
    forbidden: topics.filter((_, index) => errorTypes[index] === "TOPIC_AUTHORIZATION_FAILED"),
  };
}

export async function fetchRanges(
  admin: Admin,
  assigned: TopicPartitions[],
): Promise<(PartitionRange | UnknownRange)[]> {
  const topics = assigned.map(({ topic }) => topic);
  if (topics.length === 0) return [];
  const all = await admin.fetchPartitionRanges(topics);
  // Asked for last, so that a new topic's offsets are never taken for the old one's.
  const ids = await admin.fetchTopicIds(topics);
  return assigned.flatMap(({ topic, partitions }) => {
    const ranges = all.filter((range) => range.topic === topic).sort((a, b) => a.partition - b.partition);
    const ours = new Set(partitions);
    return ranges
      .filter(({ partition }) => ours.has(partition))
      .map((range) =>
        "error" in range
          ? range
          : {
              topic,
              partition: range.partition,
              partitionCount: ranges.length,
              topicId: ids.get(topic) ?? null,
              low: BigInt(range.low),
              stable: BigInt(range.stable),
              high: BigInt(range.high),
            },
      );
  });
}
