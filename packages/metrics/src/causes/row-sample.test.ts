import { randomLcg } from "d3-random";
import { expect, test } from "vitest";
import { sampleKey, sampleLimits, sampleStratum } from "./row-sample.ts";

const uniform = randomLcg(1);
/** A fraud model's scores: about 1 in 500 is decided positive. */
const ROWS = Array.from({ length: 30_000 }, (_, i) => {
  const score = 0.001 / uniform();
  return { key: sampleKey(`order-${i}`), stratum: sampleStratum(score, score >= 0.5) };
});
const under = (limits, rows) => rows.filter(({ key, stratum }) => key < limits[stratum]);

test.each([400, 403, 2400])("a sample of %d is the same in any order, in batches and with repeats", (capacity) => {
  const all = [...ROWS.toReversed(), ...ROWS.slice(0, 5000)];
  let [kept, limits] = [[], []];
  for (let from = 0; from < all.length; from += 250) {
    const rows = [...kept, ...all.slice(from, from + 250)];
    limits = sampleLimits(rows, capacity, limits);
    kept = under(limits, rows);
  }
  expect(limits).toEqual(sampleLimits(ROWS, capacity));
  expect(new Set(kept).size).toBeLessThanOrEqual(capacity);
  expect(new Set(kept).size).toBeGreaterThan(capacity - 4);
});

test("rare positive decisions are all kept, and the weights add up to the traffic", () => {
  const limits = sampleLimits(ROWS, 2400);
  expect(limits[sampleStratum(0.9, true)]).toBe(1);
  // One sample's total is off by about 3%, so ten are averaged.
  let weight = 0;
  for (let day = 0; day < 10; day++) {
    const rows = ROWS.map(({ stratum }, i) => ({ key: sampleKey(`${day}-${i}`), stratum }));
    const ofDay = sampleLimits(rows, 2400);
    for (const { stratum } of under(ofDay, rows)) weight += 1 / ofDay[stratum] / 10;
  }
  expect(Math.abs(weight / ROWS.length - 1)).toBeLessThan(0.03);
});

test("the key of an id never changes", () => {
  expect(sampleKey("order-1")).toMatchInlineSnapshot(`0.012282692710869014`);
});
