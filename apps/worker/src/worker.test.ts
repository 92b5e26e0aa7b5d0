import { missingForKafka, mustSkip, startBroker } from "@rocwatch/local-kafka";
import { readWorkers } from "@rocwatch/monitor";
import { driver } from "@rocwatch/monitor/test";
import { RecordReader } from "@rocwatch/sources";
import { framed, startRegistry, toAvro } from "@rocwatch/sources/test";
import kafkajs from "kafkajs";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { runWorker } from "./index.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });
const records = (length, label = 1) =>
  Array.from({ length }, () => ({ value: JSON.stringify({ model: "m", score: 0.9, label }) }));

describe.skipIf(mustSkip(missingForKafka()))("on Apache Kafka", { timeout: 150_000 }, () => {
  let broker;
  beforeAll(async () => {
    broker = await startBroker();
  }, 300_000);
  afterAll(() => broker?.destroy());

  async function connected(client) {
    await client.connect();
    onTestFinished(() => client.disconnect());
    return client;
  }
  const producer = (options = {}) =>
    connected(broker.client.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner, ...options }));
  const produce = async (topic, messages) =>
    (await producer()).send({ topic, messages, compression: kafkajs.CompressionTypes.GZIP });

  async function monitored(...topics) {
    const monitor = await driver();
    const logged = [];
    const log = pino({}, { write: (line) => logged.push(JSON.parse(line).msg) });
    function startWorker(reader = new RecordReader()) {
      const stopping = new AbortController();
      const done = runWorker(
        monitor.store,
        { brokers: [broker.address], topics, group: topics[0], reader },
        log,
        stopping.signal,
      );
      const stop = () => {
        stopping.abort();
        return done;
      };
      onTestFinished(stop);
      return stop;
    }
    const workers = () => monitor.store.read((tables) => readWorkers(tables, Date.now()));
    return {
      logged,
      workers,
      rejects: monitor.rejects,
      startWorker,
      counts: (confusion) =>
        eventually(async () => expect((await monitor.report()).confusion).toMatchObject(confusion)),
      says: (...states) => eventually(async () => expect((await workers()).map(({ state }) => state)).toEqual(states)),
    };
  }

  test("a missing topic is reported and awaited, while the others are read", async () => {
    await broker.createTopics(["early"]);
    await produce("early", records(2));
    const { startWorker, counts, says, logged } = await monitored("early", "late");
    startWorker();
    await counts({ tp: 2 });
    await says("missing-topic");
    expect(logged).toContainEqual(expect.stringMatching(/no topic named late/));
    expect(await (await connected(broker.client.admin())).listTopics()).not.toContain("late");
    await broker.createTopics(["late"]);
    await produce("late", records(3));
    await counts({ tp: 5 });
    await says("reading");
  });

  test("workers that join and leave count each record once, and a new store ignores Kafka's own offsets", async () => {
    await broker.createTopics(["shared"]);
    const { startWorker, counts, says } = await monitored("shared");
    const stopFirst = startWorker();
    await produce("shared", records(3000));
    const stopSecond = startWorker();
    await produce("shared", records(3000));
    await says("reading", "reading");
    await Promise.all([produce("shared", records(3000)), stopFirst()]);
    await produce("shared", records(3, 0));
    await counts({ tp: 9000, fp: 3 });
    await stopSecond();
    await says();

    const fresh = await monitored("shared");
    fresh.startWorker();
    await fresh.counts({ tp: 9000, fp: 3 });
  });

  test("overlapping aborted transactions never count", async () => {
    await broker.createTopics(["transactions"], 1);
    const begin = async (transactionalId) => (await producer({ transactionalId, idempotent: true })).transaction();
    const [a, b, c] = [await begin("a"), await begin("b"), await begin("c")];
    for (const transaction of [a, b, c, b, a]) {
      await transaction.send({ topic: "transactions", messages: records(1, Number(transaction === c)) });
    }
    await b.abort();
    await c.commit();
    await a.abort();
    await produce("transactions", records(1));
    const { startWorker, counts } = await monitored("transactions");
    startWorker();
    await counts({ tp: 2, fp: 0 });
  });

  test("a Schema Registry outage is waited out and rejects nothing, and what is passed over is counted", async () => {
    const schema = {
      type: "record",
      name: "Risk",
      fields: [
        { name: "p", type: "double" },
        { name: "test", type: "boolean" },
      ],
    };
    const registry = await startRegistry({ "/schemas/ids/1": { schema: JSON.stringify(schema) } });
    onTestFinished(registry.close);
    registry.down = true;
    await broker.createTopics(["avro"]);
    await produce(
      "avro",
      [false, true, false].map((test) => ({ value: framed(1, toAvro(schema, { p: 0.9, test })) })),
    );
    const { startWorker, counts, says, logged, workers, rejects } = await monitored("avro");
    startWorker(
      new RecordReader(
        [{ topic: "avro", model: "m", where: { test: false }, map: { score: "p" }, set: { label: 1 } }],
        registry.url,
      ),
    );
    await says("failing");
    expect(logged).toContainEqual(expect.stringMatching(/Schema Registry at .* answered 500/));
    registry.down = false;
    await counts({ tp: 2 });
    await eventually(async () => expect(await workers()).toMatchObject([{ state: "reading", passedOver: 1 }]));
    expect(await rejects()).toEqual([]);
  });

  test("a dead broker is reported, and reading resumes when it is back", async () => {
    await broker.createTopics(["outage"]);
    await produce("outage", records(1));
    const { startWorker, counts, says, logged } = await monitored("outage");
    startWorker();
    await counts({ tp: 1 });
    await broker.stop();
    await says("unreachable");
    expect(logged).toContainEqual(expect.stringContaining(`Cannot reach Kafka at ${broker.address}`));
    await broker.start();
    await eventually(() => broker.createTopics(["outage"]));
    await produce("outage", records(1));
    await counts({ tp: 2 });
    await says("reading");
  });
});
