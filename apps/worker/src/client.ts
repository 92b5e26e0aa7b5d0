import type { KafkaRecord } from "@rocwatch/sources";
import kafkajs, { type Kafka, type KafkaMessage } from "kafkajs";
import { registerCodecs } from "./codecs.ts";

export function createClient(brokers: string[]): Kafka {
  registerCodecs();
  return new kafkajs.Kafka({
    clientId: "rocwatch",
    brokers,
    // kafkajs would log every retry. Its errors are reported by the caller instead.
    logLevel: kafkajs.logLevel.NOTHING,
    connectionTimeout: 5000,
    requestTimeout: 25_000,
    // Few, so that a fault is reported at once. The worker does its own retrying.
    retry: { retries: 2 },
  });
}

export function toRecord(
  topic: string,
  partition: number,
  { offset, timestamp, key, headers = {}, value }: KafkaMessage,
): KafkaRecord {
  // A record from a very old producer has the timestamp -1.
  const time = Number(timestamp) > 0 ? Number(timestamp) : Date.now();
  return { origin: { source: "kafka", topic, partition, offset }, timestamp: time, key, headers, value };
}
