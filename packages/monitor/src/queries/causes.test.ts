import { onBothDatabases } from "@rocwatch/store/test";
import { expect, test } from "vitest";
import { driver } from "../../test/driver.ts";
import {
  readDistributions,
  readPredictions,
  readRejectReasons,
  readSegments,
  readWorst,
  saveSettings,
} from "../index.ts";

const NOW = Date.now();
const many = (length, make) => Array.from({ length }, (_, i) => make(i));

test("segments are ranked by the best that they could be, so a tiny or a noisy one does not lead", async () => {
  const store = await driver();
  const shop = (name, length, error) => many(length, (i) => ({ value: error(i), label: 0, segments: { shop: name } }));
  await store.send([
    ...shop("tiny", 2, () => 50),
    ...shop("noisy", 12, (i) => (i === 0 ? 15 : 0.1)),
    ...shop("bad", 500, (i) => 3 + (i % 2)),
    ...shop("good", 500, () => 1),
  ]);
  const { segments } = await readSegments(store.reader, { model: "m" });
  expect(segments.map(({ segment }) => segment)).toEqual(["shop:bad", "shop:noisy", "shop:good", "shop:tiny"]);
  expect(segments[0].metric).toEqual((await store.report({ segment: "shop:bad" })).metrics.rmse);
  await expect(readSegments(store.reader, { model: "m", metric: "auc" })).rejects.toThrow("must be one of mse");
});

test("past the limit of segments, names with few values are kept and the rest are counted", async () => {
  const store = await driver();
  await store.send(many(700, (i) => ({ value: i, label: 0, segments: { a: `${i}`, b: `${i}`, plan: "free" } })));
  const { segments, omitted } = await readSegments(store.reader, { model: "m" });
  expect([segments.length, omitted, segments[0].segment]).toEqual([1200, 201, "plan:free"]);
  expect((await readSegments(store.reader, { model: "m", name: "b" })).segments).toHaveLength(700);
});

test.each([
  [
    "binary",
    [{ score: -9, label: 1 }, { score: -3, label: 1 }, { score: 2, label: 0 }, { score: 8, label: 1 }, { score: 9 }],
    ["0", "2", "1"],
  ],
  [
    "regression",
    [
      { value: 1, label: 2 },
      { value: 9, label: 2 },
      { value: -3, label: 2 },
    ],
    ["1", "2", "0"],
  ],
  ["multiclass", [0.6, 0.1, 0.9].map((a) => ({ scores: { a, b: 1 - a }, label: "b" })), ["2", "0"]],
])("the worst %s predictions come first, and right ones not at all", async (_, events, ids) => {
  const store = await driver();
  await store.send(events.map((event, id) => ({ ...event, id })));
  const { predictions, complete } = await readWorst(store.reader, { model: "m", limit: 10 });
  expect([predictions.map(({ id }) => id), complete]).toEqual([ids, true]);
});

onBothDatabases(({ scratch }) => {
  test("pages hold every prediction once and in order, though many share a time", async () => {
    const store = await driver(undefined, await scratch());
    await store.send(
      many(5000, (id) => ({ id, score: 0.7, time: NOW - (id < 4500 ? 1000 : 2000), segments: { k: "a:b" } })),
    );
    await store.send([{ id: 4500, label: 0, time: NOW }, { id: "early", label: 1 }, { score: 1 }]);
    const rows = [];
    for (let page = {}; page.next !== null; rows.push(...page.predictions))
      page = await readPredictions(store.reader, { model: "m", after: page.next });
    const ids = rows.map(({ id }) => Number(id));
    expect(ids.toSorted((a, b) => a - b)).toEqual(many(5000, (id) => id));
    expect(Math.min(...ids.slice(0, 500))).toBe(4500);
    expect(rows[ids.indexOf(4500)]).toMatchObject({ score: 0.7, prediction: 1, label: 0, segments: { k: "a:b" } });
    expect((await readWorst(store.reader, { model: "m", limit: 5 })).predictions).toMatchObject([{ id: "4500" }]);
    expect(await store.store.read((tables) => tables.predictions.totals())).toEqual({ predictions: 5001, labelled: 1 });
  });
});

test("distributions are read under the label settings", async () => {
  const store = await driver({ labels: { otherwise: "negative" }, classWeights: { negative: 10 } });
  await store.send([{ score: 0.2 }, { score: 0.9, label: 1 }]);
  expect((await store.ask(readDistributions)).scores).toMatchObject({
    at: [0.2, 0.9],
    positive: [0, 1],
    negative: [10, 0],
  });
});

test("rejects that differ only in their values are one reason", async () => {
  const store = await driver();
  await store.send([{ score: "high" }, { score: 'a", got "b' }, { score: 1, weight: -1 }, { score: [] }]);
  const { reasons } = await store.store.read(readRejectReasons);
  expect(reasons.map(({ reason, ids }) => [reason, ids])).toEqual([
    ["score must be a finite number", [4, 2, 1]],
    [expect.stringMatching(/^weight must be/), [3]],
  ]);
});

test("a series that is asked for again follows late labels, corrections, compaction and settings", async () => {
  const store = await driver();
  const from = Math.floor(NOW / 60_000) * 60_000 - 600_000;
  const accuracies = async () =>
    (await store.series({ metric: "accuracy", step: 60_000, window: 120_000 })).map(({ value }) => value);
  await store.send(many(4, (id) => ({ id, time: from + 60_000 * id, score: 0.9, label: id === 1 ? null : 1 })));
  expect(await accuracies()).toEqual([1, 1, 1, 1]);
  await store.compact();
  expect(await accuracies()).toEqual([1, 1, 1, 1]);
  await store.send([{ id: 3, label: 0 }]);
  expect(await accuracies()).toEqual([1, 1, 1, 0.5]);
  await store.compact();
  await saveSettings(store.store, { m: { labels: { otherwise: "negative" } } });
  expect(await accuracies()).toEqual([1, 0.5, 0.5, 0.5]);
});
