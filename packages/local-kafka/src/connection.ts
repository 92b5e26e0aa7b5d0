import { setTimeout as sleep } from "node:timers/promises";
import kafkajs, { type Kafka } from "kafkajs";
import type { Security } from "./security.ts";

/** Where a running broker is. It is plain data, so it can be passed to another process. */
export interface BrokerDetails {
  /** `host:port`. */
  address: string;
  /** The folder of its partitions' logs. */
  logs: string;
  /** Its further listeners, if they were asked for. */
  security: Security | undefined;
}

export interface BrokerConnection extends BrokerDetails {
  client: Kafka;
  /** Resolves when they can be written to. */
  createTopics(names: string[], partitions?: number): Promise<void>;
}

export function connectTo(details: BrokerDetails): BrokerConnection {
  const client = new kafkajs.Kafka({ brokers: [details.address], logLevel: kafkajs.logLevel.NOTHING });
  return { ...details, client, createTopics: (names, partitions = 3) => createTopics(client, names, partitions) };
}

async function createTopics(client: Kafka, names: string[], numPartitions: number): Promise<void> {
  const admin = client.admin();
  await admin.connect();
  try {
    // kafkajs's own wait fails in the moment when a new topic is still unknown.
    await admin.createTopics({ waitForLeaders: false, topics: names.map((topic) => ({ topic, numPartitions })) });
    for (let attempt = 1; ; attempt++) {
      try {
        for (const name of names) await admin.fetchTopicOffsets(name);
        return;
      } catch (error) {
        if (attempt === 50) throw error;
        await sleep(100);
      }
    }
  } finally {
    await admin.disconnect();
  }
}
