import { DAY, HOUR } from "@rocwatch/api";
import { randomLcg } from "d3-random";
import { expect, test } from "vitest";
import { driver } from "../../test/driver.ts";
import {
  isExplainable,
  readExplanation,
  readFeatureDistribution,
  readFeatureHeatmap,
  readFeatureSeries,
  readFeatures,
  readSegments,
} from "../index.ts";

const START = Date.UTC(2025, 0, 1);
const day = (n) => ({ from: START + n * DAY, to: START + (n + 1) * DAY });
const days = (count, perDay, make) =>
  Array.from({ length: count * perDay }, (_, i) => ({
    time: START + (i * DAY) / perDay,
    ...make(Math.floor(i / perDay), i),
  }));
const codes = ({ notes }) => notes.map(({ code }) => code);

test("drift is measured from the first week that has features, in the table, the bins, the series and the heat map", async () => {
  const server = await driver();
  const features = (n, i) => ({ shop: i % (n < 28 ? 2 : 4) ? "web" : "app", age: i % 5, typo: null });
  await server.send(days(29, 480, (n, i) => ({ score: 0.5, features: n < 20 ? undefined : features(n, i) })));
  const psi = 0.25 * Math.log(0.75 / 0.5) - 0.25 * Math.log(0.25 / 0.5);
  const table = await server.ask(readFeatures, day(28));
  expect([table.against.from, table.rows, table.againstRows, codes(table)]).toEqual([
    "2025-01-21T00:00:00.000Z",
    480,
    7 * 480,
    ["empty-features"],
  ]);
  expect(table.features).toMatchObject([
    { name: "shop", kind: "categorical", psi: expect.closeTo(psi, 12), status: "shifted" },
    { name: "age", mean: 2, psi: 0, status: "ok" },
  ]);
  expect(codes(await server.ask(readFeatures))).toEqual(["few-features", "empty-features", "overlaps-baseline"]);
  const broken = await server.ask((history) =>
    readFeatures(history, day(28), async () => new Map([["age", "It is stuck."]])),
  );
  expect(broken.features[0]).toMatchObject({ name: "age", status: "broken", message: "It is stuck." });

  const { bins } = await server.ask(readFeatureDistribution, { ...day(28), feature: "shop" });
  expect(Object.fromEntries(bins.map((bin) => [bin.label, bin.current]))).toEqual({ web: 0.75, app: 0.25 });
  const hours = { from: day(28).from - HOUR, to: day(28).from + HOUR, feature: "shop" };
  const { points } = await server.ask(readFeatureSeries, hours);
  expect(points.map((point) => point.psi)).toEqual([0, expect.closeTo(psi, 12)]);
  const heatmap = await server.ask(readFeatureHeatmap, { from: day(19).from });
  expect(heatmap.features[0].psi).toEqual([null, ...Array(8).fill(0), expect.closeTo(psi, 12)]);
  await expect(server.ask(readFeatureSeries, { ...hours, step: 60_000 })).rejects.toThrow("step must be whole hours");
  await expect(server.ask(readFeatures, { againstFrom: START })).rejects.toThrow("must be given together");
});

test("a drop is put down to its slice in a sentence, and without labels the drift of the scores is explained", async () => {
  const [server, random] = [await driver(), randomLcg(1)];
  await server.send(
    days(10, 800, (n) => {
      const channel = random() < (n === 9 ? 0.9 : 0.3) ? "app" : "web";
      const score = channel === "app" ? random() : random() / 2;
      const label = random() < (n === 8 && channel === "app" ? 1 - score : score);
      return { score, label: n < 9 ? label : null, features: { channel, noise: random() } };
    }),
  );
  expect((await server.ask(readExplanation, day(8))).sentence).toMatch(
    /^AUC fell to 0\.\d+ from 0\.\d+ in the baseline, (mostly )?because the model got worse where channel = app\.$/,
  );
  expect(await server.ask(readExplanation, day(7))).toMatchObject({
    causes: [],
    sentence: expect.stringContaining("not clearly different"),
  });
  expect(await server.ask(readExplanation, day(9))).toMatchObject({
    metric: "psi",
    causes: [{ feature: "channel", kind: "mix" }],
  });
  const brief = { from: day(8).from, to: day(8).from + 2 * HOUR, metric: "auc" };
  expect(codes(await server.ask(readExplanation, brief))).toEqual(["small-sample"]);
  expect(["macroAuc", "accuracy"].map((name) => isExplainable("multiclass", name))).toEqual([false, true]);
  expect((await server.ask(readExplanation, day(0))).sentence).toMatch("no earlier labels");
});

test("metrics of the outputs are read past settledUntil, and ignore class weights", async () => {
  const server = await driver({ labels: { within: 30 * DAY }, classWeights: { negative: 10 } });
  await server.send(
    days(9, 200, (n, i) => ({ score: i % (n < 8 ? 2 : 4) ? 0.2 : 0.8, label: i % 2, segments: { a: "b" } })),
  );
  const { metrics, outputsTo } = await server.report(day(8));
  expect([metrics.auc.reason, outputsTo]).toEqual(["not-settled", "2025-01-10T00:00:00.000Z"]);
  expect([metrics.decisionRate.value, metrics.meanScore.value, metrics.psi.value]).toEqual([
    0.25,
    expect.closeTo(0.35, 12),
    expect.closeTo(0.25 * Math.log(3), 1),
  ]);
  const [point] = await server.series({ ...day(8), metric: "psi", step: DAY });
  expect([point.value, point.provisional]).toEqual([metrics.psi.value, undefined]);
  const { segments } = await readSegments(server.reader, { model: "m", ...day(8), metric: "psi" });
  expect(segments).toMatchObject([{ segment: "a:b", metric: metrics.psi, isEnough: true }]);
});

test("a regression model's errors are estimated from its features, and its mean value needs no labels", async () => {
  const [server, random] = [await driver(), randomLcg(2)];
  await server.send(
    days(8, 300, (n, i) => {
      const [isHard, value] = [n === 7 || i % 4 === 0, i % 10];
      const label = value + (random() < 0.5 ? -1 : 1) * (isHard ? 10 : 1);
      return { value, label: n < 7 ? label : null, features: { isHard } };
    }),
  );
  const { metrics } = await server.report(day(7));
  expect([metrics.estimatedRmse.value, metrics.estimatedMae.value, metrics.meanValue.value]).toEqual([
    expect.closeTo(10, 0),
    expect.closeTo(10, 0),
    4.5,
  ]);
  const points = await server.series({ from: day(6).from, metric: "estimatedMae", step: DAY });
  expect(points.map(({ value }) => value)).toEqual([expect.closeTo(3.25, 0), metrics.estimatedMae.value]);
});
