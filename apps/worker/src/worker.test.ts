import { setTimeout as sleep } from "node:timers/promises";
import { RecordReader } from "@rocwatch/sources";
import { framed, startRegistry, toAvro } from "@rocwatch/sources/test";
import { expect, onTestFinished, test, vi } from "vitest";
import { connected, eventually, onKafka, records } from "../test/on-kafka.ts";
import { resumeTopic } from "./index.ts";

onKafka({}, ({ broker, producer, produce, monitored }) => {
  test("a missing topic is reported and awaited, while the others are read", async () => {
    await broker().createTopics(["early"]);
    await produce("early", records(2));
    const { startWorker, counts, says, logged } = await monitored("early", "late");
    startWorker();
    await counts({ tp: 2 });
    await says("missing-topic");
    expect(logged).toContainEqual(expect.stringMatching(/no topic named late/));
    expect(await (await connected(broker().client.admin())).listTopics()).not.toContain("late");
    await broker().createTopics(["late"]);
    await produce("late", records(3));
    await counts({ tp: 5 });
    await says("reading");
  });

  test("workers that join and leave count each record once, and a new store ignores Kafka's own offsets", async () => {
    await broker().createTopics(["shared"]);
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
    await broker().createTopics(["transactions"], 1);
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
    await broker().createTopics(["avro"]);
    await produce(
      "avro",
      [false, true, false].map((test) => ({ value: framed(1, toAvro(schema, { p: 0.9, test })) })),
    );
    const { startWorker, counts, says, logged, workers, rejects } = await monitored("avro");
    startWorker({
      reader: new RecordReader(
        [{ topic: "avro", model: "m", where: { test: false }, map: { score: "p" }, set: { label: 1 } }],
        registry.url,
      ),
    });
    await says("failing");
    expect(logged).toContainEqual(expect.stringMatching(/Schema Registry at .* answered 500/));
    registry.down = false;
    await counts({ tp: 2 });
    await eventually(async () => expect(await workers()).toMatchObject([{ state: "reading", passedOver: 1 }]));
    expect(await rejects()).toEqual([]);
  });

  test("records that retention took are reported while the rest are read", async () => {
    await broker().createTopics(["short"], 1);
    await produce("short", records(2));
    const { startWorker, counts, says, logged, store } = await monitored("short");
    const stop = startWorker();
    await counts({ tp: 2 });
    await stop();
    await produce("short", records(10, 0));
    const admin = await connected(broker().client.admin());
    await admin.fetchTopicOffsets("short");
    await admin.deleteTopicRecords({ topic: "short", partitions: [{ partition: 0, offset: "9" }] });
    startWorker();
    await counts({ tp: 2, fp: 3 });
    await says("failing");
    expect(logged.at(-1)).toMatch(/lost offsets 2 to 8 .* rocwatch resume --topic short --group short$/);
    await resumeTopic(store, "short", "short");
    await says("reading");
  });

  test("a topic that is recreated, and outgrows the old one, is not read until a user says so", async () => {
    await broker().createTopics(["again"], 1);
    await produce("again", records(2));
    const { startWorker, counts, says, logged, store } = await monitored("again");
    startWorker();
    await counts({ tp: 2 });
    await (await connected(broker().client.admin())).deleteTopics({ topics: ["again"] });
    await says("missing-topic");
    await eventually(() => broker().createTopics(["again"], 2));
    await produce(
      "again",
      records(5, 0).map((record) => ({ ...record, partition: 0 })),
    );
    await eventually(() => expect(logged.at(-1)).toMatch(/Topic again was recreated, .* rocwatch resume/));
    await counts({ tp: 2, fp: 0 });
    await resumeTopic(store, "again", "again");
    await counts({ tp: 2, fp: 5 });
    await says("reading");
  });

  test("an idle worker sets few timers", async () => {
    await broker().createTopics(["idle"]);
    const { startWorker, says } = await monitored("idle");
    startWorker();
    await says("reading");
    const timers = vi.spyOn(globalThis, "setTimeout");
    await sleep(1000);
    // Unpatched, kafkajs sets about 900 a second on each connection.
    expect(timers.mock.calls.length).toBeLessThan(100);
    timers.mockRestore();
  });

  test("a dead broker is reported, and reading resumes when it is back", async () => {
    await broker().createTopics(["outage"]);
    await produce("outage", records(1));
    const { startWorker, counts, says, logged } = await monitored("outage");
    startWorker();
    await counts({ tp: 1 });
    await broker().stop();
    await says("unreachable");
    expect(logged).toContainEqual(expect.stringContaining(`Cannot reach Kafka at ${broker().address}`));
    await broker().start();
    await eventually(() => broker().createTopics(["outage"]));
    await produce("outage", records(1));
    await counts({ tp: 2 });
    await says("reading");
  });
});
