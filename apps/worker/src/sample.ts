import type { KafkaRecord } from "@rocwatch/sources";
import type { Admin } from "kafkajs";
import { createClient, type KafkaAccess, toRecord } from "./client.ts";
import { findTopics, forbiddenMessage } from "./topics.ts";

export interface TopicSample {
  topic: string;
  /** 0 when the topic does not exist. */
  partitions: number;
  /** Oldest first. */
  records: KafkaRecord[];
  /** Why the topic, or some of its partitions, cannot be read. */
  faults: string[];
}

/** Each topic's latest few records. It joins no consumer group, so it needs no coordinator and commits nothing. */
export async function sampleTopics(access: KafkaAccess, topics: string[], count: number): Promise<TopicSample[]> {
  const admin = createClient(access).admin();
  try {
    await admin.connect();
    const { present, forbidden } = await findTopics(admin, topics);
    const samples: TopicSample[] = [];
    for (const topic of topics) {
      const faults = forbidden.includes(topic) ? [forbiddenMessage(topic)] : [];
      samples.push(
        present.includes(topic)
          ? await sampleTopic(admin, topic, count)
          : { topic, partitions: 0, records: [], faults },
      );
    }
    return samples;
  } finally {
    await admin.disconnect();
  }
}

async function sampleTopic(admin: Admin, topic: string, count: number): Promise<TopicSample> {
  const ranges = await admin.fetchPartitionRanges([topic]);
  const records: KafkaRecord[] = [];
  const faults: string[] = [];
  for (const range of ranges) {
    const { partition, leader } = range;
    if ("error" in range) {
      faults.push(`Partition ${partition} of topic ${topic} cannot be read: ${range.error}`);
      continue;
    }
    const [low, end] = [BigInt(range.low), BigInt(range.stable)];
    // Twice as far back, since a transaction's marker takes an offset too.
    const start = end - BigInt(2 * count);
    for (let offset = start > low ? start : low; offset < end; ) {
      const batch = await admin.fetchBatch({ topic, partition, leader, offset: String(offset) });
      for (const message of batch.messages) records.push(toRecord(topic, partition, message));
      const next = BigInt(batch.lastOffset()) + 1n;
      offset = next > offset ? next : end;
    }
  }
  const latest = records.sort((a, b) => a.timestamp - b.timestamp).slice(-count);
  return { topic, partitions: ranges.length, records: latest, faults };
}
