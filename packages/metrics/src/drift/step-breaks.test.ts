import { randomLcg, randomNormal } from "d3-random";
import { expect, test } from "vitest";
import { backtestBreaks } from "./backtest-breaks.ts";
import { breakBaseline } from "./break-baseline.ts";
import { CategoryNames } from "./category-names.ts";
import { describeBreak, describeSymptom } from "./describe-break.ts";
import { DAY_MS, featureDays, HOUR_MS } from "./feature-days.ts";
import { FeatureProfile } from "./feature-profile.ts";
import { dayOfStep, stepBreaks, stepTimes } from "./step-breaks.ts";

/** `draw` is given the time in hours, and a normal deviate. */
function simulate(untilHour, draw, { perHour = 60, names = undefined } = {}) {
  const normal = randomNormal.source(randomLcg(0.4))();
  return Array.from({ length: Math.ceil(untilHour) }, (_, hour) => {
    const profile = new FeatureProfile();
    for (let i = 0; i < perHour && hour + i / perHour < untilHour; i++) {
      profile.add(draw(hour + i / perHour, normal()), names);
    }
    return { startMs: hour * HOUR_MS, profile };
  });
}

const age = (z) => Math.round(40 + 8 * z);
const channel = (z) => (z < -0.5 ? "app" : z < 0.7 ? "web" : "branch");
const timeline = (breaks) => breaks.map(({ foundMs, end }) => [foundMs / HOUR_MS, end && end.atMs / HOUR_MS]);
const during = (spans) => (hour, z) => (spans.some(([from, to]) => hour >= from && hour < to) ? null : age(z));

test.each([
  ["missing", age, () => null, /^x is missing in 100% of rows \(usually 0%\)\.$/],
  ["type", age, (z) => `${age(z)} years`, /^x is text instead of a number in 100% of rows/],
  ["stuck", age, () => 40, /^x is stuck at 40 in 100% of its values \(usually 5%\)/],
  ["jump", age, (z) => 12 * age(z), /^x has jumped: 100% of its values are above .* from 40 to [45]\d\d\.$/],
  ["jump", channel, (z) => channel(z).toUpperCase(), /^x has jumped to other values: "WEB" is/],
])("a break of kind %s is found in its first hour, and ends an hour after its repair", (kind, good, bad, sentence) => {
  const names = new CategoryNames();
  const breaks = backtestBreaks(simulate(240, (hour, z) => (hour >= 200 && hour < 210 ? bad : good)(z), { names }));
  expect(timeline(breaks)).toEqual([[201, 211]]);
  expect(breaks[0].symptom.kind).toBe(kind);
  expect(describeSymptom("x", breaks[0].symptom, names)).toMatch(sentence);
  expect(describeBreak("x", breaks[0])).toBe("x is back to normal.");
});

test.each([
  ["a break of five days is one break", 200, [[50, 170]], "51-171"],
  [
    "a past break does not hide the next",
    150,
    [
      [50, 60],
      [130, 135],
    ],
    "51-61 131-136",
  ],
  [
    "a break that keeps coming back stays open",
    100,
    [
      [50, 52],
      [54, 56],
      [58, 60],
    ],
    "51-53 55-96",
  ],
  ["a break is accepted after 14 days", 450, [[50, 450]], "51-387"],
  [
    "a weekly gap is learnt",
    580,
    [
      [50, 52],
      [218, 220],
      [386, 388],
      [554, 556],
    ],
    "51-53 219-221",
  ],
])("%s", (_, until, spans, want) => {
  const breaks = backtestBreaks(simulate(until, during(spans)));
  expect(
    timeline(breaks)
      .map((span) => span.join("-"))
      .join(" "),
  ).toBe(want);
});

test("a jump is not tested in the first week", () => {
  expect(backtestBreaks(simulate(120, (hour, z) => age(z) * (hour < 100 ? 1 : 12)))).toEqual([]);
});

function stepLive(draw, hour, breaks = []) {
  const [hours, nowMs] = [simulate(hour, draw, { perHour: 240 }), hour * HOUR_MS];
  const days = featureDays(hours);
  const step = (last, atMs) => stepBreaks(last, breakBaseline(days, dayOfStep(atMs), last), hours, atMs);
  return stepTimes(nowMs - 60_000, nowMs).reduce(step, breaks);
}

test("live, a break is found as the hour fills, and the healthy hour before does not end it", () => {
  const found = stepLive(during([[50, 99]]), 50.5);
  expect(timeline(found)).toEqual([[50.5, null]]);
  expect(timeline(stepLive(during([[50, 99]]), 50.75, found))).toEqual([[50.5, null]]);
});

test.each([200.25, 200.5])("live, the minute of the hour is not broken at hour %d", (now) => {
  expect(stepLive((hour) => Math.floor((60 * hour) % 60), now)).toEqual([]);
});

const local = (hour, zone) => new Date((hour + zone) * HOUR_MS);
test.each([
  ["an hour of the day", (hour) => local(hour, 9).getUTCHours()],
  ["a weekday in another time zone", (hour) => `day ${local(hour, -8).getUTCDay()}`],
  ["a month in a zone ahead", (hour) => local(hour, 2).getUTCMonth()],
  ["a month in a zone behind", (hour) => local(hour, -10).getUTCMonth()],
  ["a counter", (hour) => Math.round(21 * hour)],
  ["an id", (_, z) => `user ${z}`],
  ["daily and weekly cycles", (hour, z) => age(z + Math.sin((hour * Math.PI) / 12) + (hour % 168 > 120 ? 1 : 0))],
])("%s raises nothing in five weeks", (_, draw) => {
  expect(backtestBreaks(simulate(35 * (DAY_MS / HOUR_MS), draw, { perHour: 21 }))).toEqual([]);
});

const inMonths = (spans) => (hour, z) => (spans.some(([from, to]) => hour >= from && hour < to) ? 12 : 1) * age(z);

test("a break late in the day is not ended at midnight by that day's good rows", () => {
  expect(timeline(backtestBreaks(simulate(250, inMonths([[238, 250]]))))).toEqual([[239, null]]);
});

test("on few rows an hour, sampling noise is not taken for wandering, so a past jump does not hide the next", () => {
  const spans = [
    [200, 205],
    [255, 260],
  ];
  expect(timeline(backtestBreaks(simulate(270, inMonths(spans), { perHour: 22 })))).toEqual([
    [201, 206],
    [256, 261],
  ]);
});
