import { DAY, HOUR, MINUTE, writeTime } from "@rocwatch/api";
import { expect, test } from "vitest";
import { curvePoints, nearest } from "./curve-points.ts";
import { formatAmount, formatCount, formatScore, formatTime } from "./format.ts";
import { describeChange } from "./metrics.ts";
import { toRows, valueAxis } from "./series-rows.ts";
import { sparklinePath } from "./sparkline.ts";
import { alertView, chooseSteps, latestView, modelHref, readView, resolveRange, shownVersions } from "./view.ts";

const NOW = Date.UTC(2026, 2, 10, 12, 30);
const ago = (ms) => writeTime(NOW - ms);
const version = (name, first, last) => ({ version: name, firstPredictionAt: ago(first), lastPredictionAt: ago(last) });
const model = {
  model: "m",
  firstPredictionAt: ago(200 * DAY),
  lastPredictionAt: ago(0),
  detail: { minutesFrom: ago(2 * DAY), hoursFrom: ago(90 * DAY) },
  headline: { from: ago(DAY), to: ago(0), labelled: 36_000 },
  versions: ["old", "new"],
  versionDetails: [version("old", 200 * DAY, 3 * DAY), version("new", 4 * DAY, 0)],
};

test("numbers have one look each", () => {
  expect([formatScore(0.87349), formatScore(-0.0001), formatCount(9999), formatCount(12_345)]).toEqual([
    "0.873",
    "0.000",
    "9,999",
    "12.3k",
  ]);
  expect([0, -4.5, 1234.5, 2e-7, 3.1e6].map(formatAmount)).toEqual(["0", "−4.50", "1,230", "2E-7", "3.10M"]);
  expect([formatTime(NOW, NOW), formatTime(NOW, NOW + 400 * DAY)]).toEqual(["10 Mar, 12:30", "10 Mar 2026, 12:30"]);
});

test.each([
  ["auc", 0.8, { value: 0.85, limit: 0.83 }, "−0.050", "worse"],
  ["auc", 0.84, { value: 0.85, limit: 0.83 }, "−0.010", "level"],
  ["rmse", 8, { value: 10, limit: 11 }, "−2.0", "better"],
  ["accuracy", 0.912, { value: 0.9, limit: 0.88 }, "+1.2 pp", "level"],
])("a change of %s to %d is judged by direction, not sign", (metric, value, baseline, text, verdict) => {
  expect(describeChange(metric, value, baseline.value, Math.abs(baseline.limit - baseline.value))).toEqual({
    text,
    verdict,
  });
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

test("links lead to the incident, and to the latest figures", () => {
  const alert = { model: "m", onset: ago(10 * HOUR), resolvedAt: ago(9 * HOUR) };
  expect(alertView(alert, NOW)).toEqual({ name: "m", from: "2026-03-09T20:30Z", to: "2026-03-10T06:30Z" });
  expect(alertView({ ...alert, resolvedAt: null }, NOW).to).toBe("now");
  expect(latestView(model, NOW)).toEqual({ name: "m" });
  expect(latestView({ ...model, headline: { from: ago(30 * DAY) } }, NOW).from).toBe("now-30d");
  expect(latestView({ ...model, firstPredictionAt: ago(MINUTE) }, NOW).from).toBe("now-1h");
  expect(latestView(model, NOW + 9 * DAY).to).toBe("2026-03-10T13:00Z");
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
