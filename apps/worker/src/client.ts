import type { ConnectionOptions } from "node:tls";
import { type Config, readPem } from "@rocwatch/config";
import type { KafkaRecord } from "@rocwatch/sources";
import kafkajs, { type Kafka, type KafkaMessage, type SASLOptions } from "kafkajs";
import { registerCodecs } from "./codecs.ts";

/** Where the brokers are, and how to sign in to them. */
export interface KafkaAccess extends Pick<NonNullable<Config["kafka"]>, "tls" | "sasl"> {
  brokers: string[];
}

function tlsOptions(tls: KafkaAccess["tls"]): ConnectionOptions | boolean | undefined {
  if (typeof tls !== "object") return tls;
  return {
    ca: readPem("kafka.tls.ca", tls.ca),
    cert: readPem("kafka.tls.cert", tls.cert),
    key: readPem("kafka.tls.key", tls.key),
    passphrase: tls.passphrase,
  };
}

export function createClient({ brokers, tls, sasl }: KafkaAccess): Kafka {
  registerCodecs();
  return new kafkajs.Kafka({
    clientId: "rocwatch",
    brokers,
    ssl: tlsOptions(tls),
    sasl: sasl as SASLOptions | undefined,
    // kafkajs would log every retry. Its errors are reported by the caller instead.
    logLevel: kafkajs.logLevel.NOTHING,
    connectionTimeout: 5000,
    requestTimeout: 25_000,
    // Few retries, so that an error is reported quickly. The worker does its own retrying.
    retry: { retries: 2 },
  });
}

export function toRecord(
  topic: string,
  partition: number,
  { offset, timestamp, key, headers = {}, value }: KafkaMessage,
): KafkaRecord {
  // A record from a very old producer has the timestamp -1.
  const time = Number(timestamp);
  return {
    origin: { source: "kafka", topic, partition, offset },
    timestamp: time > 0 ? time : Date.now(),
    key,
    headers,
    value,
  };
}
