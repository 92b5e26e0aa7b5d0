import { sharedBroker } from "@rocwatch/local-kafka";
import kafkajs from "kafkajs";
import { test as base } from "./product.ts";

/** A killed or frozen worker leaves its group after this long, in place of the usual 10 s. */
export const SHORT_SESSION = { ROCWATCH_TEST_KAFKA_SESSION_MS: "4000" };

/** A fixture for a server that is started once for each of Playwright's workers, when a test first needs it. */
export const service = (start, stop) => [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  async ({}, use) => {
    const started = await start();
    await use(started);
    await stop(started);
  },
  { scope: "worker", timeout: 300_000 },
];

/** Other tests use `broker` too, so topics and groups need names of their own. */
export const test = base.extend({ broker: service(sharedBroker, (broker) => broker.release()) });

export async function produce(broker, topic, messages) {
  const producer = broker.client.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
  await producer.connect();
  for (let first = 0; first < messages.length; first += 5000) {
    await producer.send({ topic, messages: messages.slice(first, first + 5000) });
  }
  await producer.disconnect();
}
