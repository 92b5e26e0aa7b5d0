import { DAY, HOUR, MINUTE, writeTime } from "@rocwatch/api";
import { randomLcg } from "d3-random";
import { expect, test } from "vitest";
import { driver } from "../../test/driver.ts";
import { readCurves, readLabels, saveSettings } from "../index.ts";

const START = Date.UTC(2026, 2, 1);
const at = (minutes) => START + minutes * MINUTE;
const codes = (report) => report.notes.map((note) => note.code);

test("settings restate stored history, and only labels move the settled edge", async () => {
  const { store, send, compact, report, series, ask } = await driver();
  await send(Array.from({ length: 60 }, (_, id) => ({ id, time: at(id), score: id % 2 ? 0.9 : 0.1 })));
  await saveSettings(store, { m: { labels: { within: 10 * MINUTE, otherwise: "negative" } } });
  expect(await report()).toMatchObject({
    settledUntil: null,
    predictions: 0,
    metrics: { auc: { reason: "not-settled" } },
  });

  await send([
    { id: 1, label: 1, time: at(5) },
    { id: "unknown", label: 1, time: at(30.5) },
  ]);
  await compact();
  const settled = { settledUntil: writeTime(at(20)), to: writeTime(at(20)) };
  expect(await report()).toMatchObject({
    ...settled,
    labelled: 20,
    coverage: 0.05,
    confusion: { tp: 1, fp: 9, fn: 0, tn: 10 },
  });
  expect(await ask(readCurves)).toMatchObject({ ...settled, thresholds: [{ tp: 1, fp: 9 }, { fp: 19 }] });
  expect(await report({ provisional: true })).toMatchObject({ labelled: 60, to: writeTime(at(60)) });
  expect(await report({ from: at(30) })).toMatchObject({
    predictions: 0,
    from: writeTime(at(30)),
    to: writeTime(at(30)),
  });
  const points = await series({ metric: "fp", step: 20 * MINUTE });
  expect(points.map(({ value, provisional, labelled }) => [value, provisional, labelled])).toEqual([
    [9, false, 20],
    [10, true, 20],
    [10, true, 20],
  ]);

  await saveSettings(store, { m: {} });
  const plain = await report();
  expect([plain.settledUntil, plain.labelled]).toEqual([undefined, 1]);
  expect(plain.notes).toContainEqual({ code: "one-class", message: expect.stringContaining("labels.otherwise") });
});

test("class weights change the estimate, and not how sure it is of a class", async () => {
  const { store, send, report } = await driver();
  await send([1, 1, 1, 0].map((label) => ({ score: 0.9, label })).concat({ score: 0.1, label: 0 }));
  const before = await report();
  await saveSettings(store, { m: { classWeights: { negative: 20 } } });
  const { metrics } = await report();
  expect([metrics.precision.value, metrics.fpr, metrics.auc]).toEqual([3 / 23, before.metrics.fpr, before.metrics.auc]);
});

test("a setting that does not suit the task is refused, or noted if the task came later", async () => {
  const { store, send, report } = await driver({ labels: { otherwise: "negative" } });
  await send([{ prediction: "a" }]);
  expect([(await report()).labelled, codes(await report())]).toEqual([0, ["unused-setting"]]);
  await expect(saveSettings(store, { n: { task: "binary", classWeights: { ok: 2 } } })).rejects.toThrow(
    /named positive and negative/,
  );
});

test("coverage, delays and unmatched labels are told, and slow labels suggest a setting", async () => {
  const { send, ask, report } = await driver();
  await send([0, 1, "lost", "lost"].map((id) => ({ id, label: 1, time: at(1) })));
  await send(Array.from({ length: 200 }, (_, id) => ({ id, time: START, value: 1 })));
  await send(Array.from({ length: 98 }, (_, i) => ({ id: i + 2, label: 1, time: at(i < 80 ? 1 : 60) })));
  const labels = await ask(readLabels);
  expect(labels).toMatchObject({
    coverage: 0.5,
    unmatched: 1,
    delaySeconds: { p50: 64, p90: 4096 },
    suggestedWithin: "69m",
  });
  expect(codes(await report())).toEqual(["slow-labels"]);
});

test.each([
  ["imported without a time", { backfill: true }, undefined, null],
  ["imported with their time", { backfill: true }, at(60), "69m"],
  ["sent live without a time", {}, undefined, expect.stringMatching(/^\d+d$/)],
])("the delay of labels %s", async (_, options, time, suggestedWithin) => {
  const { send, compact, ask } = await driver();
  const each = (from, to, fields) => Array.from({ length: to - from }, (_, i) => ({ id: from + i, ...fields }));
  await send(each(0, 20, { label: 1, time }), options);
  await send(each(0, 40, { value: 1, time: START }), options);
  await send(each(20, 40, { label: 1, time }), options);
  await compact();
  await send(each(15, 25, { label: 2 }));
  expect(await ask(readLabels)).toMatchObject({
    coverage: 1,
    suggestedWithin,
    delaySeconds: suggestedWithin && expect.anything(),
  });
});

test("without labels, the estimate follows the scores, whatever their scale", async () => {
  const { send, series, report } = await driver();
  const uniform = randomLcg(1);
  const day = (n, spread) =>
    Array.from({ length: 6000 }, (_, i) => {
      const chance = 0.5 + spread * (uniform() - 0.5);
      return {
        time: START + n * DAY + (i % 24) * HOUR,
        score: 300 + 500 * chance ** 2,
        label: n === 0 ? uniform() < chance : null,
      };
    });
  await send([...day(1, 1), ...day(2, 0.5)]);
  expect((await report()).metrics.estimatedAuc).toEqual({ value: null, reason: "no-baseline" });
  await send(day(0, 1));
  // Chances spread evenly over a width w around a half have an AUC of 1/2 + w/3.
  const [, same, narrower] = await series({ metric: "estimatedAuc", step: DAY });
  expect(Math.abs(same.value - 5 / 6)).toBeLessThan(0.02);
  expect(Math.abs(narrower.value - 2 / 3)).toBeLessThan(0.02);
});
