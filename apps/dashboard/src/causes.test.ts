import { DAY, HOUR, writeTime } from "@rocwatch/api";
import { binary } from "@rocwatch/metrics";
import { confusionAt } from "@rocwatch/metrics/internal";
import { expect, test } from "vitest";
import { incidentIn } from "./alerts/incidents.ts";
import { alertMarks } from "./charts/data/alert-marks.ts";
import { domainOf, histogram } from "./charts/data/histogram.ts";
import { comparedVersions, sharedPeriod } from "./compare/compared-versions.ts";
import { toTable } from "./format/csv-records.ts";
import { rateAxes } from "./ingest/rate-axes.ts";
import { shortestEquivalent, suggestThresholds } from "./tasks/binary/thresholds.ts";

const NOW = Date.UTC(2026, 2, 10, 12);
const ago = (ms) => writeTime(NOW - ms);
const version = (name, first, last, more = {}) => ({
  version: name,
  firstPredictionAt: ago(first * DAY),
  lastPredictionAt: ago(last * DAY),
  predictions: 1,
  ...more,
});
const modelOf = (...versionDetails) => ({ versionDetails, versions: versionDetails.map((one) => one.version) });

test("a wild value counts in the last bar and does not stretch the others, and a sketch's bins are spread", () => {
  const at = [...Array.from({ length: 1000 }, (_, i) => i / 100), 1e12];
  const values = { at, weight: at.map(() => 1), exact: true };
  expect(domainOf([values])).toEqual([0, 10]);
  const bars = histogram([values, { at: [], weight: [], exact: true }], [0, 10]);
  expect(bars.at(-1).shares).toEqual([expect.closeTo(21 / 1001, 9), null]);
  expect(bars.reduce((sum, bar) => sum + bar.shares[0], 0)).toBeCloseTo(1, 12);

  const edges = Array.from({ length: 30 }, (_, i) => i / 2 - 2);
  const even = histogram([{ at: edges, weight: edges.map(() => 1), exact: false }], [0, 10]).slice(1, -1);
  for (const { shares } of even) expect(shares[0]).toBeCloseTo(0.4 / 30, 9);
  expect(domainOf([{ at: [5], weight: [1], exact: true }])).toEqual([4.5, 5.5]);
});

test("a suggested threshold is short, and decides as the library's own does", () => {
  const bins = binary.ranking({ labels: [0, 0, 1, 1], scores: [-3.2, 0.31234, 0.31299, 7] });
  expect(shortestEquivalent(bins, 0.31299)).toBe(0.3127);
  const found = suggestThresholds(bins, { falsePositive: 1, falseNegative: 1 });
  expect(found).toHaveLength(4);
  for (const { threshold } of found) expect(confusionAt(bins, threshold)).toEqual({ tp: 2, fp: 0, fn: 0, tn: 2 });
  const none = suggestThresholds(bins, { falsePositive: 1, falseNegative: 0 }).find(
    ({ title }) => title === "Least cost",
  );
  expect(confusionAt(bins, none.threshold).tp).toBe(0);
});

test("the newest version is held against the one in use, over the time that both ran", () => {
  const model = modelOf(
    version("old", 90, 30),
    version("live", 30, 0, { predictions: 9 }),
    version("canary", 9, 0),
    version("new", 2, 0),
  );
  expect(comparedVersions(model, {}).map((one) => one.version)).toEqual(["live", "new"]);
  expect(comparedVersions(model, { a: "new", c: "old", d: "old" }).map((one) => one.version)).toEqual([
    "new",
    "canary",
    "old",
  ]);
  expect(sharedPeriod(comparedVersions(model, {}), NOW)).toEqual({ from: "2026-03-08T12:00Z", to: "now" });
  expect(sharedPeriod(comparedVersions(model, { a: "old", b: "live" }), NOW).from).toBe("2025-12-10T12:00Z");

  const many = modelOf(...Array.from({ length: 7 }, (_, i) => version(`v${i}`, 9 - i, 0)));
  expect(new Set(comparedVersions(many, { a: "v0", b: "v6" }).map(({ colour }) => colour)).size).toBe(2);
});

test("an alert marks where it fired and its windows beyond the limit, and only one that began in range is an incident", () => {
  const rows = [0.9, 0.7, 0.85, 0.7, 0.7].map((value, i) => ({
    time: NOW - (4 - i) * HOUR,
    cells: [{ point: { value, time: ago((5 - i) * HOUR) } }],
  }));
  const alert = {
    type: "drop",
    version: "v",
    metric: "auc",
    onset: ago(4 * HOUR),
    firedAt: ago(3.5 * HOUR),
    resolvedAt: ago(0.5 * HOUR),
  };
  const marks = (limit) =>
    alertMarks(rows, [{ version: "v" }], [alert], limit).map(({ time, isFiring }) => [(NOW - time) / HOUR, isFiring]);
  expect(marks(0.8)).toEqual([
    [3, true],
    [1, false],
  ]);
  expect(marks(undefined)).toEqual([[3, true]]);
  expect([DAY, HOUR].map((back) => incidentIn([alert], { from: NOW - back, to: NOW }, {}))).toEqual([alert, undefined]);
  expect(incidentIn([alert], { from: NOW - DAY, to: NOW }, { version: "other" })).toBeUndefined();
});

test("a burst makes the rate's axis logarithmic, and a download has every column that any row has", () => {
  expect([rateAxes([NOW], [2, 3, 2, 9000]).powers, rateAxes([NOW], [2, 3, 40]).powers]).toEqual([
    [0, 10, 100, 1000, 10_000],
    undefined,
  ]);
  expect(toTable([{ a: 1 }, { constructor: "x" }])).toEqual([
    ["a", "constructor"],
    [1, null],
    [null, "x"],
  ]);
});
