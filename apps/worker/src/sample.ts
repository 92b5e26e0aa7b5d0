import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { KafkaRecord } from "@rocwatch/sources";
import type { Admin, Kafka } from "kafkajs";
import { createClient, type KafkaAccess, toRecord } from "./client.ts";

const WAIT_MS = 15_000;

export interface TopicSample {
  topic: string;
  /** 0 when the topic does not exist. */
  partitions: number;
  /** Oldest first. */
  records: KafkaRecord[];
}

/** Each topic's latest few records. It reads under a group of its own, and commits and creates nothing. */
export async function sampleTopics(access: KafkaAccess, topics: string[], count: number): Promise<TopicSample[]> {
  const kafka = createClient(access);
  const admin = kafka.admin();
  try {
    await admin.connect();
    const existing = await admin.listTopics();
    const samples: TopicSample[] = [];
    for (const topic of topics)
      samples.push(
        existing.includes(topic)
          ? await sampleTopic(kafka, admin, topic, count)
          : { topic, partitions: 0, records: [] },
      );
    return samples;
  } finally {
    await admin.disconnect();
  }
}

async function sampleTopic(kafka: Kafka, admin: Admin, topic: string, count: number): Promise<TopicSample> {
  const ranges = await admin.fetchTopicOffsets(topic);
  // Twice as far back, since a transaction's marker takes an offset too.
  const back = BigInt(2 * count);
  const starts = ranges
    .filter(({ low, high }) => low !== high)
    .map(({ partition, low, high }) => ({
      partition,
      offset: BigInt(high) - back > BigInt(low) ? String(BigInt(high) - back) : low,
    }));
  const unread = new Set(starts.map(({ partition }) => partition));
  const records: KafkaRecord[] = [];
  if (unread.size === 0) return { topic, partitions: ranges.length, records };

  const consumer = kafka.consumer({
    groupId: `rocwatch-doctor-${randomUUID()}`,
    allowAutoTopicCreation: false,
    maxWaitTimeInMs: 100,
  });
  let failure: Error | undefined;
  consumer.on(consumer.events.CRASH, ({ payload }) => {
    failure = payload.error;
  });
  consumer.on(consumer.events.GROUP_JOIN, () => {
    for (const start of starts) consumer.seek({ topic, ...start });
  });
  consumer.on(consumer.events.END_BATCH_PROCESS, ({ payload }) => {
    if (Number(payload.offsetLag) <= 0) unread.delete(payload.partition);
  });
  try {
    await consumer.connect();
    await consumer.subscribe({ topic });
    await consumer.run({
      autoCommit: false,
      eachMessage: async ({ partition, message }) => void records.push(toRecord(topic, partition, message)),
    });
    for (const deadline = Date.now() + WAIT_MS; unread.size > 0 && !failure && Date.now() < deadline; ) await sleep(50);
    if (failure) throw failure;
  } finally {
    await consumer.disconnect();
  }
  return { topic, partitions: ranges.length, records: records.sort((a, b) => a.timestamp - b.timestamp).slice(-count) };
}
