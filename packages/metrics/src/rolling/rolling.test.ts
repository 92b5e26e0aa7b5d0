import fc from "fast-check";
import { expect, test } from "vitest";
import { binary, RollingAuc, RollingConfusion, RollingErrors, regression } from "../index.ts";

const sample = fc.record({
  score: fc.oneof(fc.constantFrom(0, -0, 0.5, 1e12), fc.double({ min: 0, max: 1, noNaN: true })),
  label: fc.constantFrom(0, 1),
  weight: fc.constantFrom(undefined, 0, 0.1, 0.2, 7),
});

test("after every update, each window equals the exact metrics of the last N", () => {
  const property = fc.property(
    fc.array(sample, { maxLength: 120, size: "max" }),
    fc.integer({ min: 1, max: 40 }),
    (samples, size) => {
      const [auc, confusion, errors] = [new RollingAuc(size), new RollingConfusion(size), new RollingErrors(size)];
      samples.forEach((one, i) => {
        for (const window of [auc, confusion, errors]) window.update({ ...one, value: one.score });
        const last = samples.slice(Math.max(i + 1 - size, 0), i + 1);
        const scores = last.map((s) => s.score);
        const data = {
          scores,
          values: scores,
          labels: last.map((s) => s.label),
          weights: last.map((s) => s.weight ?? 1),
        };
        const { metrics, confusion: counts } = binary.report(data);
        expect(auc.get()).toEqual(
          metrics.auc.value === null ? metrics.auc : { value: expect.closeTo(metrics.auc.value, 12) },
        );
        expect([confusion.counts(), confusion.rates().precision, auc.size]).toEqual([
          counts,
          metrics.precision,
          last.length,
        ]);
        expect([errors.get(), errors.get("r2")]).toEqual([regression.rmse(data), regression.r2(data)]);
      });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("scores that only rise do not make the tree a chain, which would overflow the stack", () => {
  const auc = new RollingAuc(50_000);
  for (let i = 0; i < 120_000; i++) auc.update({ score: i, label: i % 2 });
  expect(auc.get().value).toBe(0.5 + 1 / 50_000);
});

test("a bad sample is named by its place in the stream, and changes nothing", () => {
  const auc = new RollingAuc(2);
  for (const score of [0, 0, 1]) auc.update({ score, label: score });
  expect(() => auc.update({ score: Number.NaN, label: 1 })).toThrow("scores[3] must be a finite number, got NaN");
  expect(() => auc.update({ score: 0, label: 1, weight: -1 })).toThrow(/^weights\[3\]/);
  expect(auc.get()).toEqual({ value: 1 });
  expect(() => new RollingErrors(0)).toThrow(/whole number of samples/);
});
