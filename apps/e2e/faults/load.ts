import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import kafkajs from "kafkajs";
import { expectedAnswers } from "./offline.ts";
import { PARTITIONS, stream } from "./stream.ts";

const RECORDS_PER_TICK = 200;
const TICK_MS = 200;

function postEvents(url, events) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(events) };
  return fetch(`${url}/api/v1/events`, request).then((response) => response.text().then(() => response.status));
}

/** Makes two topics of its own, and feeds them from a seeded stream. It remembers all that was sent. */
export async function createLoad(broker, name, seed) {
  const topics = [`${name}-predictions`, `${name}-labels`];
  await broker.createTopics(topics, PARTITIONS);
  const producer = broker.client.producer({
    createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
    // A send that was tried twice might be there twice.
    retry: { retries: 0 },
  });
  const admin = broker.client.admin();
  await Promise.all([producer.connect(), admin.connect()]);
  const records = stream(seed);
  const sent = [];
  /** Where each partition ends, by `topic/partition`. */
  const ends = new Map();
  let running: { stop: boolean; done?: Promise<unknown> } = { stop: true };

  async function produce(count) {
    const some = Array.from({ length: count }, () => records.next().value);
    const topicMessages = topics.map((topic) => ({
      topic,
      messages: some
        .filter((record) => `${name}-${record.topic}` === topic)
        .map(({ partition, event }) => ({ partition, value: JSON.stringify(event) })),
    }));
    await producer.sendBatch({ topicMessages: topicMessages.filter(({ messages }) => messages.length > 0) });
    for (const { topic, partition, event } of some) {
      const key = `${name}-${topic}/${partition}`;
      ends.set(key, (ends.get(key) ?? 0) + 1);
      sent.push(event);
    }
  }

  return {
    flags: ["--kafka", broker.address, "--topics", topics.join(), "--group", name],
    ends,
    produce,
    /** Posts events without ids, and gives the status. Only after a 200 must they count. */
    async post(url, count) {
      const events = Array.from({ length: count }, (_, i) => ({ model: "clicks", score: (i % 10) / 10, label: i % 2 }));
      const status = await postEvents(url, events);
      if (status === 200) for (const event of events) sent.push(event);
      return status;
    },
    start() {
      const run = { stop: false, done: undefined };
      run.done = (async () => {
        for (; !run.stop; await sleep(TICK_MS)) await produce(RECORDS_PER_TICK);
      })();
      running = run;
    },
    async stop() {
      running.stop = true;
      await running.done;
      await Promise.all([producer.disconnect(), admin.disconnect()]);
    },
    /** After `stop`: waits until the broker can be written to again. */
    async reconnect() {
      await expect(async () => {
        await admin.connect();
        for (const topic of topics) await admin.fetchTopicOffsets(topic);
        await producer.connect();
      }).toPass({ timeout: 60_000 });
    },
    /** Holds a server's answers, once and without waiting, to what was sent. */
    async check(server) {
      for (const [route, want] of Object.entries(expectedAnswers(sent))) {
        expect.soft(await server.get(route), route).toMatchObject(want);
      }
    },
  };
}
