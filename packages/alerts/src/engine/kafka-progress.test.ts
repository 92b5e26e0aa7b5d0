import { MINUTE } from "@rocwatch/api";
import { rules } from "@rocwatch/config";
import { onPostgres } from "@rocwatch/store/test";
import { expect, test } from "vitest";
import { DAY, minuteOf, only, START, TASKS, traffic, watched } from "../../test/traffic.ts";
import { Evaluator } from "../index.ts";
import { messageWithResolution } from "../records/message.ts";

const at = (minutes) => START + minutes * MINUTE;
const summarised = (alerts) => alerts.map(({ model, type, state }) => `${model} ${type} ${state}`);
/** The error triples at minute 60. */
const DROP = traffic(TASKS.regression, [
  [60, 1],
  [30, 3],
]);

/** One evaluator, and partitions that the test reads as a worker would. */
async function fedByKafka(settings = undefined, location = undefined) {
  const monitor = await watched(settings, { location });
  const { store, send } = monitor;
  const evaluator = new Evaluator(store, []);
  /** Reads `events` at minute `now`, which leaves the partition read up to minute `until`, with `lag` records to go. */
  async function read(events, { now, until = now, lag = 0, group = "g", topic = "t", partition = 0 }) {
    const key = { group, topic, partition };
    const next = await store.write(({ offsets }) => offsets.resume(key, 0n, 0n, at(now)));
    const checkpoint = { ...key, expected: next, next, high: next + BigInt(lag), readUntil: until && at(until) };
    if (events.length > 0) await send(events, { checkpoint });
    await store.write(({ offsets }) => offsets.advance(checkpoint, at(now)));
  }
  return { ...monitor, read, run: (now) => evaluator.run(at(now)) };
}

test("a model is tested as far as its slowest partition has been read, and other models are not held up", async () => {
  const { read, send, run } = await fedByKafka();
  await read(DROP, { now: 90 });
  await read([DROP[550]], { now: 90, until: 55, lag: 5000, partition: 1 });
  await read(
    DROP.map((event) => ({ ...event, model: "other-topic" })),
    { now: 90, topic: "u" },
  );
  await send(DROP.map((event) => ({ ...event, model: "http" })));
  expect(summarised(await run(90))).toEqual(["http drop firing", "other-topic drop firing"]);

  await read([{ ...DROP[700], model: "neighbour" }], { now: 90, until: 70, lag: 5000, partition: 1 });
  expect(summarised(await run(90))).toEqual(["m drop firing"]);
});

test("a backlog of old events that were produced just now is waited for by their own times", async () => {
  const { read, run } = await fedByKafka();
  await read(DROP, { now: 500 });
  await read([DROP[550]], { now: 500, lag: 5000, partition: 1 });
  expect(await run(500)).toEqual([]);
  await read([], { now: 500, partition: 1 });
  expect(summarised(await run(500))).toEqual(["m drop firing"]);
});

test("a partition whose end is unknown is waited for", async () => {
  const { store, read, run } = await fedByKafka();
  await read([], { now: 55, partition: 1 });
  await read(DROP, { now: 90 });
  await store.write(({ offsets }) => offsets.markLagUnknown({ group: "g", topic: "t", partition: 1 }, at(90)));
  expect(await run(90)).toEqual([]);
  await read([], { now: 90, partition: 1 });
  expect(summarised(await run(90))).toEqual(["m drop firing"]);
});

test("labels that wait in a partition are not taken for negatives", async () => {
  const limit = only({ type: "limit", metric: "fp", max: 0, minLabels: 1 });
  const { read, run } = await fedByKafka({ ...limit, labels: { within: 10 * MINUTE, otherwise: "negative" } });
  const minutes = Array.from({ length: 60 }, (_, id) => id);
  const labels = minutes.map((id) => ({ id, label: true, time: at(id + 5) }));
  await read(
    minutes.map((id) => ({ id, score: 0.9, time: at(id) })),
    { now: 65 },
  );
  await read(labels.slice(-1), { now: 65, topic: "labels" });
  await read(labels.slice(0, 30), { now: 65, until: 34, lag: 29, topic: "labels", partition: 1 });
  expect(await run(65)).toEqual([]);
  // Its worker is gone, so they are no longer waited for.
  expect(summarised(await run(66))).toEqual(["m limit firing"]);
});

test("events that wait in Kafka are no silence, and a model fed by HTTP is silent at once after a start", async () => {
  const silence = only({ type: "silence", for: "5m" });
  const [kafka, http] = [await fedByKafka(silence), await fedByKafka(silence)];
  await kafka.read(DROP, { now: 100, until: 90, lag: 10 });
  await kafka.run(100);
  await kafka.read([], { now: 101, until: 90, lag: 10 });
  expect(await kafka.run(101)).toEqual([]);
  await kafka.read([], { now: 101 });
  expect(summarised(await kafka.run(101))).toEqual(["m silence firing"]);

  await http.read([{ ...DROP[0], model: "neighbour" }], { now: 100, until: 1, lag: 5000 });
  await http.send(DROP);
  expect(summarised(await http.run(100))).toEqual(["m silence firing"]);
});

test("a lag alert fires when reading stops, follows the lag, and resolves when another group catches up", async () => {
  const { read, run, alerts } = await fedByKafka({ defaultRule: false });
  await read(DROP, { now: 90 });
  expect([await run(90), await run(104), await run(105), await run(106)].flat()).toEqual([]);
  const [fired] = await run(107);
  expect(fired).toMatchObject({ type: "lag", severity: "warning", version: "*", topic: "t", baseline: 900 });
  expect([minuteOf(fired.onset), fired.message]).toEqual([
    90,
    "Reading of the Kafka topic t is 17m behind, so this model's figures and alerts are late.",
  ]);

  await run(215);
  expect(await alerts()).toMatchObject([
    { value: 17 * 60, current: { value: 125 * 60 }, message: expect.stringMatching(/was 17m .* now 2h 5m behind/) },
  ]);
  await read([], { now: 216, until: 205, lag: 10, group: "new" });
  expect(await run(216)).toEqual([]);
  await read([], { now: 217, group: "new" });
  expect(await run(217)).toMatchObject([{ id: fired.id, resolution: "recovered", current: null }]);
});

test("a partition that is never read fires a tuned lag rule, and a topic that is given up resolves it", async () => {
  const { read, run } = await fedByKafka({ rules: rules.parse([{ type: "lag", max: "2m", for: "0s" }]) });
  await read(DROP.slice(0, 10), { now: 10 });
  await read([], { now: 10, until: 0, lag: 1, partition: 1 });
  expect([await run(10), await run(11)].flat()).toEqual([]);
  expect(await run(12)).toMatchObject([{ type: "lag", value: 120 }]);
  expect(await run(6 * DAY)).toEqual([]);
  expect((await run(8 * DAY)).map(messageWithResolution)).toEqual([
    expect.stringMatching(/^The topic is no longer in use/),
  ]);
});

onPostgres(({ scratch }) => {
  test("a model's topics are recorded and waited for", async () => {
    const { read, run } = await fedByKafka(undefined, await scratch());
    await read(DROP, { now: 90, until: 55, lag: 5000 });
    await read([{ score: "refused" }], { now: 90, until: 55, lag: 4999 });
    expect(await run(90)).toEqual([]);
    await read([], { now: 90 });
    expect(summarised(await run(90))).toEqual(["m drop firing"]);
  });
});
