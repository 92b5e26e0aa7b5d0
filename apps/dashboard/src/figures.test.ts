import { DAY, HOUR, MINUTE, writeTime } from "@rocwatch/api";
import { expect, test } from "vitest";
import { toRows, valueAxis } from "./charts/data/series-rows.ts";
import { formatAmount, formatCount, formatDistinct, formatScore, formatToShow } from "./format/numbers.ts";
import { formatTime } from "./format/times.ts";
import { judgeChange } from "./metrics/change.ts";
import { axisFormat, formatChange } from "./metrics/style.ts";
import { sparklinePath } from "./overview/sparkline.ts";
import { curvePoints, nearest } from "./tasks/binary/curve-points.ts";
import { alignToBuckets, latestView, resolveRange } from "./view/range.ts";
import { chooseSteps } from "./view/steps.ts";
import { shownVersions } from "./view/versions.ts";
import { modelHref, readView } from "./view/view.ts";

const NOW = Date.UTC(2026, 2, 10, 12, 30);
const ago = (ms) => writeTime(NOW - ms);
const version = (name, first, last) => ({ version: name, firstPredictionAt: ago(first), lastPredictionAt: ago(last) });
const model = {
  model: "m",
  isLive: true,
  firstPredictionAt: ago(200 * DAY),
  lastPredictionAt: ago(0),
  detail: { minutesFrom: ago(2 * DAY), hoursFrom: ago(90 * DAY) },
  headline: { from: ago(DAY), to: ago(0), labelled: 36_000 },
  versions: ["old", "new"],
  versionDetails: [version("old", 200 * DAY, 3 * DAY), version("new", 4 * DAY, 0)],
};

test("numbers have one look each", () => {
  expect(formatCount(-9.09e-13)).toBe("0");
  expect([formatScore(0.87349), formatScore(-0.0001), formatCount(9999), formatCount(12_345)]).toEqual([
    "0.873",
    "0.000",
    "9,999",
    "12.3k",
  ]);
  expect([0, -4.5, 1234.5, 2e-7, 3.1e6].map(formatAmount)).toEqual(["0", "−4.50", "1,230", "2E-7", "3.10M"]);
  expect([formatTime(NOW, NOW), formatTime(NOW, NOW + 400 * DAY)]).toEqual(["10 Mar, 12:30", "10 Mar 2026, 12:30"]);
});

test("numbers keep the digits that tell them apart, and lose those that are rounding error", () => {
  const scores = [0.99999123, 0.99999456, 0.123456, 1];
  expect(scores.map((score) => formatDistinct(score, scores))).toEqual(["0.999991", "0.999995", "0.1235", "1"]);
  expect([formatToShow(101_565.04, 65), formatToShow(1.00002, 2e-5)]).toEqual(["101,565.0", "1.0000200"]);
  expect([0.9991, 0.9992].map(axisFormat("auc", [0.9991, 0.9992]))).toEqual(["0.9991", "0.9992"]);
  expect([-9.09e-13, 2].map((change) => formatChange("rmse", change, { like: 5000 }))).toEqual(["0", "+2.00"]);
});

const around = (value, reach, isEnough = true) => ({
  metric: { value, low: value - reach, high: value + reach },
  isEnough,
});

test.each([
  ["auc", around(0.8, 0.01), around(0.85, 0.01), 1, "worse"],
  ["rmse", around(8, 0.5), around(10, 0.5), 1, "better"],
  ["auc", around(0.82, 0.03), around(0.85, 0.01), 1, "noise"],
  ["auc", around(0.8, 0.03), around(0.85, 0.01), 1, "worse"],
  ["auc", around(0.8, 0.03), around(0.85, 0.01), 100, "noise"],
  ["auc", around(0.84, 0.001), around(0.85, 0.001), 1, "small"],
  ["auc", around(1, 0, false), around(0.84, 0.01), 1, "few-labels"],
  ["auc", around(0.84, 0.01), around(1, 0, false), 1, "few-labels"],
  ["f1", { metric: { value: 0.2 }, isEnough: true }, around(0.9, 0.01), 1, "untested"],
  ["bias", around(5, 0.1), around(0, 0.1), 1, "untested"],
])(
  "a change counts only beyond noise, and by direction and not sign (%#)",
  (metric, current, baseline, among, verdict) => {
    expect(judgeChange(metric, current, baseline, among)).toBe(verdict);
  },
);

test("a short range of old data is widened with a note, and a long or recent one is left alone", () => {
  const kept = (from, to) => alignToBuckets({ from: NOW - from, to: NOW - to }, model);
  expect(kept(5 * DAY + 20 * MINUTE, 5 * DAY)).toEqual({
    range: { from: NOW - 5 * DAY - 30 * MINUTE, to: NOW - 5 * DAY + 30 * MINUTE },
    note: expect.stringContaining("by the hour"),
  });
  expect(kept(100 * DAY + HOUR, 100 * DAY).note).toContain("by the day");
  expect([kept(7 * DAY, 0).note, kept(5 * MINUTE + 1, 1).note]).toEqual([undefined, undefined]);
});

test("a view survives its URL, and a backwards range is none", () => {
  const view = { name: "<b>模型/α</b> & co", from: "2026-03-01T10:00+01:00", to: "now", version: "v 1" };
  expect(readView(new URL(modelHref(view), "http://localhost").searchParams)).toEqual(view);
  expect(resolveRange(view, NOW)).toEqual({ from: Date.UTC(2026, 2, 1, 9), to: NOW });
  expect(resolveRange({ ...view, from: "now", to: "now-1h" }, NOW)).toBeUndefined();
});

test.each([
  [DAY, 0, "10m", "1h"],
  [5 * DAY + HOUR, 5 * DAY, "1h", "1h"],
  [101 * DAY, 100 * DAY, "1d", "1d"],
])("the step is one that the kept buckets can give (%#)", (from, to, step, window) => {
  expect(chooseSteps({ from: NOW - from, to: NOW - to }, model)).toMatchObject({ step, window });
});

test("a version keeps its colour when another leaves the range", () => {
  expect(shownVersions(model, { from: NOW - DAY, to: NOW }).shown).toMatchObject([
    { version: "new", colour: "var(--series-1)" },
  ]);
});

test("a link to a live model leads to its latest figures", () => {
  expect(latestView(model, NOW)).toEqual({ name: "m" });
  expect(latestView({ ...model, headline: { from: ago(30 * DAY) } }, NOW).from).toBe("now-30d");
  expect(latestView({ ...model, firstPredictionAt: ago(MINUTE) }, NOW).from).toBe("now-1h");
  expect(latestView({ ...model, isLive: false }, NOW + 9 * DAY)).toEqual({ name: "m" });
});

test("an empty window breaks the line, one or two points alone are marked, and the open window is apart", () => {
  const points = [0.9, null, 0.8, 0.7].map((value, i) => ({
    time: ago((3.5 - i) * HOUR),
    value,
    low: value && 0,
    high: value,
  }));
  points[2].low = 0.79;
  points[3].low = 0.69;
  const rows = toRows([{ step: "1h", points }], { from: NOW - DAY, to: NOW }, NOW);
  expect(rows.map(({ time, cells: [cell] }) => [(NOW - time) / MINUTE, cell.settled, cell.open, cell.alone])).toEqual([
    [150, 0.9, null, true],
    [90, null, null, false],
    [30, 0.8, 0.8, true],
    [0, null, 0.7, true],
  ]);
  points[1].value = 0.8;
  expect(toRows([{ step: "1h", points }], { from: NOW - DAY, to: NOW }, NOW).some(({ cells }) => cells[0].alone)).toBe(
    false,
  );
  points[1].value = null;
  expect(valueAxis(rows, [], [0, 1]).domain).toEqual([0.65, 0.95]);
  expect(sparklinePath([0, null, 1, 1], 30, 10, 0)).toBe("M0.0 10.0h0M20.0 0.0h0L30.0 0.0");
});

test("curves need their classes, and the pointer finds the best threshold near it", () => {
  const counts = [
    [0.9, 1, 0],
    [0.8, 2, 0],
    [0.1, 2, 2],
  ].map(([threshold, tp, fp]) => ({ threshold, tp, fp, fn: 2 - tp, tn: 2 - fp }));
  expect(nearest(curvePoints("roc", counts), 0.1).counts.threshold).toBe(0.8);
  expect(curvePoints("pr", counts).at(-1)).toMatchObject({ x: 1, y: 0.5 });
  expect(curvePoints("roc", [{ threshold: 1, tp: 1, fp: 0, fn: 0, tn: 0 }])).toEqual([]);
});
