import { DAY, HOUR, writeTime } from "@rocwatch/api";
import { expect, test } from "vitest";
import { contextRange, historyStep } from "./features/data/context-range.ts";
import { heatLevel } from "./features/data/heat.ts";
import { largestBins } from "./features/data/largest-bins.ts";
import { unlabelledSince } from "./view/labels.ts";

const days = (from, to) => ({ from: from * DAY, to: to * DAY });

test.each([
  ["a young version shows all its days", days(2, 3), days(0.5, 3.5), days(0, 4)],
  ["a range from before a young version began does too", days(-30, 4), days(0.5, 3.5), days(0, 4)],
  ["any day of the last four weeks shows those weeks", days(80, 81), days(0, 99.5), days(72, 100)],
  ["an older range gets two weeks on each side", days(40.5, 41), days(0, 99.5), days(26, 55)],
])("%s", (_, range, lifetime, want) => {
  expect(contextRange(range, lifetime)).toEqual(want);
});

test("a history's step grows with its length, and as the traffic thins", () => {
  const perHour = (rows) => rows / HOUR;
  expect(historyStep(days(0, 7), perHour(1000))).toBe("1h");
  expect(historyStep(days(0, 28), perHour(1000))).toBe("3h");
  expect(historyStep(days(0, 28), perHour(1))).toBe("1d");
  expect(historyStep(days(0, 1), perHour(1))).toBe("3h");
});

test("small bins are added up, and a value that is large on either side is kept", () => {
  const value = (label, reference, current) => ({ kind: "value", label, reference, current });
  const missing = { kind: "missing", label: "missing", reference: 0, current: 0.01 };
  const bins = [
    value("a", 0.5, 0),
    value("b", 0.25, 0.125),
    value("c", 0.125, 0.125),
    value("d", 0.125, 0.74),
    missing,
  ];
  expect(largestBins(bins, 4)).toBe(bins);
  expect(largestBins(bins, 3)).toEqual([
    bins[0],
    bins[3],
    { kind: "other", label: "2 other values", reference: 0.375, current: 0.25 },
    missing,
  ]);
});

test("a large PSI that sampling could explain is not drawn hot", () => {
  expect([heatLevel(0.05, false), heatLevel(0.15, false), heatLevel(3, false), heatLevel(3, true)]).toEqual([
    0, 1, 0, 4,
  ]);
});

test.each([
  ["labels that keep up", { labelled: 9, recent: 9, upTo: 40, age: 40 }, undefined],
  ["labels a month behind", { labelled: 9, recent: 9, upTo: 10, age: 40 }, 10 * DAY],
  ["no labels at all", { labelled: 0, recent: 0, upTo: 0.1, age: 0.1 }, Number.NEGATIVE_INFINITY],
  ["a new version of a labelled model", { labelled: 9, recent: 0, upTo: 0.1, age: 0.1 }, undefined],
  ["a version that has waited a day", { labelled: 9, recent: 0, upTo: 2, age: 2 }, Number.NEGATIVE_INFINITY],
])("a model is waiting for labels from the right time with %s", (_, { labelled, recent, upTo, age }, want) => {
  const versionDetails = [{ version: "v", firstPredictionAt: writeTime(0), lastPredictionAt: writeTime(age * DAY) }];
  const headline = { version: "v", labelled: recent, to: writeTime(upTo * DAY) };
  expect(unlabelledSince({ labelled, versionDetails, headline })).toBe(want);
});
