import { missingForKafka, mustSkip, sharedBroker, startBroker } from "@rocwatch/local-kafka";
import { readWorkers } from "@rocwatch/monitor";
import { driver } from "@rocwatch/monitor/test";
import { RecordReader } from "@rocwatch/sources";
import kafkajs from "kafkajs";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, onTestFinished, vi } from "vitest";
import { runWorker } from "../src/index.ts";

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });
export const records = (length, label = 1) =>
  Array.from({ length }, () => ({ value: JSON.stringify({ model: "m", score: 0.9, label }) }));

export async function connected(client) {
  await client.connect();
  onTestFinished(() => client.disconnect());
  return client;
}

/** Runs a suite on the shared broker or, if it needs a fresh one or stops it, on a private one. */
export function onKafka({ isPrivate = false, isSecured = false, missing = undefined }, suite) {
  describe.skipIf(mustSkip(missingForKafka() ?? missing))("on Apache Kafka", { timeout: 150_000 }, () => {
    let broker: Awaited<ReturnType<typeof startBroker | typeof sharedBroker>>;
    beforeAll(async () => {
      broker = await (isPrivate ? startBroker() : sharedBroker({ isSecured }));
    }, 300_000);
    afterAll(() => (isPrivate ? broker?.destroy() : broker?.release()));

    const producer = (options = {}) =>
      connected(broker.client.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner, ...options }));
    suite({
      broker: () => broker,
      producer,
      produce: async (topic, messages) =>
        (await producer()).send({ topic, messages, compression: kafkajs.CompressionTypes.GZIP }),
      monitored: (...topics) => monitored(broker.address, topics),
    });
  });
}

async function monitored(address, topics) {
  const monitor = await driver();
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line).msg) });
  function startWorker(settings = {}) {
    const stopping = new AbortController();
    const usual = { brokers: [address], topics, group: topics[0], reader: new RecordReader(), checkEveryMs: 250 };
    const done = runWorker(monitor.store, { ...usual, ...settings }, log, stopping.signal);
    const stop = () => {
      stopping.abort();
      return done;
    };
    onTestFinished(stop);
    return stop;
  }
  const workers = () => monitor.store.read((tables) => readWorkers(tables, Date.now()));
  return {
    ...monitor,
    logged,
    workers,
    startWorker,
    counts: (confusion) => eventually(async () => expect((await monitor.report()).confusion).toMatchObject(confusion)),
    says: (...states) => eventually(async () => expect((await workers()).map(({ state }) => state)).toEqual(states)),
  };
}
