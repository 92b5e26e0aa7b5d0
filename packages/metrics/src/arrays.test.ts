import fc from "fast-check";
import { expect, test } from "vitest";
import fixture from "../fixtures/scikit-learn.json";
import { binary, multiclass, regression } from "./index.ts";
import { radixSort } from "./numeric/radix-sort.ts";

const TASKS = { binary, multiclass, regression };

function toColumns(task, samples, classes) {
  const column = (read) => samples.map(read);
  const common = { labels: column((s) => s.label), weights: Float64Array.from(column((s) => s.weight)) };
  if (task === "regression") return { ...common, values: Float64Array.from(column((s) => s.value)) };
  if (task === "binary") return { ...common, scores: column((s) => s.score), predictions: column((s) => s.decision) };
  return { ...common, classes, scores: column((s) => classes.map((name) => new Map(s.scores).get(name) ?? 0)) };
}

test.each(fixture.cases)("$task arrays give scikit-learn's answers: $name", ({ name, task, samples, steps }) => {
  for (const { size, metrics, confusion, intervals } of steps) {
    const data = toColumns(task, samples.slice(0, size), confusion?.classes);
    if (name.startsWith("unweighted")) data.weights = undefined;
    const before = structuredClone(data);
    const report = TASKS[task].report(data);
    for (const [metric, want] of Object.entries(metrics)) {
      expect(TASKS[task][metric](data)).toEqual(report.metrics[metric]);
      expect(Math.abs(report.metrics[metric].value - want)).toBeLessThan(1e-10 * Math.max(1, Math.abs(want)));
    }
    if (intervals) expect(report.metrics.auc.low).toBeCloseTo(intervals.auc[0], 10);
    expect(TASKS[task].confusion?.(data)).toEqual(report.confusion);
    expect(data).toEqual(before);
  }
});

test("the sort orders any doubles, close ones too, and keeps each with its payload", () => {
  const any = fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0);
  const close = fc.tuple(fc.constantFrom(-3, 0.5), fc.nat(2 ** 30)).map(([centre, steps]) => centre + steps * 2 ** -52);
  const property = fc.property(fc.array(fc.oneof(any, close, close), { maxLength: 400, size: "max" }), (values) => {
    const { keys, payload } = radixSort(Float64Array.from(values), Float64Array.from(values.keys()));
    expect([...keys]).toEqual(values.toSorted((a, b) => a - b));
    expect([...payload].map((i) => values[i])).toEqual([...keys]);
  });
  fc.assert(property, { seed: 1 });
});

test("labels may be typed arrays, -1, or names, and -0 ties with 0", () => {
  expect(binary.auc({ labels: Int8Array.of(-1, 1), scores: Float32Array.of(-0, 0) }).value).toBe(0.5);
  const named = { labels: ["ok", "fraud", "other"], predictions: ["fraud", "fraud", "ok"], positive: "fraud" };
  expect(binary.confusion(named)).toEqual({ tp: 1, fp: 1, fn: 0, tn: 1 });
  expect(binary.auc({ labels: [], scores: [] })).toEqual({ value: null, reason: "no-labels" });
});

test("multiclass AUC stays exact past a summary's budget", () => {
  const scores = Array.from({ length: 40_000 }, (_, i) => (1 + Math.sin(i * i)) / 2);
  const labels = scores.map((score, i) => Number(score > (1 + Math.cos(i)) / 2));
  const found = multiclass.macroAuc({ labels, scores: scores.map((score) => [-score, score]) });
  expect(found).toEqual({ value: expect.closeTo(binary.auc({ labels, scores }).value, 13), errorBound: 0 });
});

test("the line predicts, or says why there is none", () => {
  expect(regression.line({ values: [1, 2, 3], labels: [3, 5, 7] }).predict(4)).toBe(9);
  expect(regression.line({ values: [0.1, 0.1], labels: [3, 5] })).toEqual({
    slope: null,
    intercept: null,
    reason: "constant-values",
  });
});

test.each([
  [binary, { labels: [1, 0, 1], scores: [0.1, 0.2] }, "labels has 3 items and scores has 2: scores[2] is missing"],
  [binary, { labels: [1, 0], scores: [0.1, Number.NaN] }, "scores[1] must be a finite number, got NaN"],
  [binary, { labels: [1, 0], scores: ["0.1", 1] }, 'scores[0] must be a finite number, got "0.1"'],
  [
    binary,
    { labels: [1, 2], scores: [0, 1] },
    "labels[1] must be 1/0, 1/-1 or true/false, unless positive is set, got 2",
  ],
  [binary, { labels: ["a", null], scores: [0, 1], positive: "a" }, "labels[1] must be a class, got null"],
  [binary, { labels: [1, 0], scores: [0, 1], weights: [1, -1] }, /^weights\[1\] must be 0, or .* got -1/],
  [binary, { labels: [1] }, /^scores must be an array/],
  [regression, { labels: [1, Number.NaN], values: [1, 2] }, /^labels\[1\] .* got NaN/],
  [regression, { labels: [1], values: [1], weights: [1, 1] }, /labels\[1\] is missing/],
  [multiclass, { labels: ["a", Number.NaN], predictions: ["a", "b"] }, "labels[1] must be a class, got NaN"],
  [multiclass, { labels: [0, 1], scores: [[1, 0], [1]] }, "scores[1] must be a row of 2 numbers, got 1"],
  [multiclass, { labels: [0], scores: [[1, Number.NaN]] }, /^scores\[0\]\[1\] must be a finite/],
  [multiclass, { labels: ["cat"], scores: [[1, 0]] }, /^labels\[0\] .*unless classes is set/],
])("bad arrays name the index (%#)", (task, data, message) => {
  expect(() => task.report(data)).toThrow(message);
});
