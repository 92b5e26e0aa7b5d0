import { randomLcg, randomNormal } from "d3-random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BinarySummary, decodeSummary, measure, report } from "../index.ts";
import { fromAxis, toAxis } from "./score-axis.ts";

const sigmoid = (z) => 1 / (1 + Math.exp(-z));
const SHAPES = {
  probabilities: sigmoid,
  "click rates": (z) => sigmoid(z - 9),
  "saturated scores": (z) => sigmoid(15 * z),
  logits: (z) => 3 * z,
  "a narrow band": (z) => 0.5 + z * 1e-4,
  "a tail down to 1e-300": (z) => sigmoid(Math.min(z, 120 * z)),
  "large numbers": (z) => 1e9 + z,
};

function draw(size, shape) {
  const source = randomLcg(7);
  const normal = randomNormal.source(source)();
  return Array.from({ length: size }, () => {
    const label = source() < 0.3;
    const score = shape(normal() + (label ? 0.5 : -1));
    return { score, decision: score >= 0.5, label };
  });
}

function summarise(samples) {
  const summary = new BinarySummary();
  for (const sample of samples) summary.update(sample);
  return summary;
}

/** Mann-Whitney, from average ranks. */
function exactAuc(samples) {
  const scores = samples.map((sample) => sample.score).sort((a, b) => a - b);
  const last = new Map(scores.map((score, rank) => [score, rank]));
  const first = new Map(scores.map((score, rank) => [score, rank]).reverse());
  const positives = samples.filter((sample) => sample.label);
  const ranks = positives.reduce((sum, { score }) => sum + (first.get(score) + last.get(score)) / 2, 0);
  const n = positives.length;
  return (ranks - (n * (n - 1)) / 2) / n / (samples.length - n);
}

test.each(Object.entries(SHAPES))("AUC of %s is within 1e-4, and within its own bound", (_, shape) => {
  const samples = draw(30_000, shape);
  const { value, errorBound } = measure(summarise(samples), "auc");
  expect(Math.abs(value - exactAuc(samples))).toBeLessThanOrEqual(Math.min(errorBound, 1e-4));
  expect(errorBound).toBeLessThan(0.01);
});

test("it is exact up to 4,096 distinct scores, and never holds more bins", () => {
  const samples = draw(4097, sigmoid);
  const summary = summarise(samples.slice(1));
  expect(measure(summary, "auc")).toMatchObject({
    value: expect.closeTo(exactAuc(samples.slice(1)), 14),
    errorBound: 0,
  });
  summary.update(samples[0]);
  const bins = summary.bins();
  expect([bins.exact, bins.scores.length <= 4096]).toEqual([false, true]);
});

test("on a grid too, order and splitting do not matter", () => {
  const samples = draw(25_000, SHAPES.logits).map((sample, i) => ({ ...sample, weight: 0.1 * (1 + (i % 7)) }));
  const merged = new BinarySummary();
  for (const part of [samples.slice(24_900), samples.slice(0, 3000), samples.slice(3000, 24_900).reverse()]) {
    merged.merge(decodeSummary(summarise(part).encode()));
  }
  expect(Buffer.compare(merged.encode(), summarise(samples).encode())).toBe(0);
});

test("labels that come after the scores went on a grid move all their weight", () => {
  const samples = draw(10_000, sigmoid);
  const summary = summarise(samples.map((sample) => ({ ...sample, label: null })));
  summary.encode();
  for (const sample of samples) {
    summary.revert({ ...sample, label: null });
    summary.update(sample);
  }
  expect(Buffer.compare(summary.encode(), summarise(samples).encode())).toBe(0);
});

test("0, 0.5 and 1 are edges of every grid", () => {
  const ends = [0, 1].map((score) => ({ score, decision: score === 1, label: true }));
  const summary = summarise([...draw(10_000, sigmoid), ...ends]);
  expect(report(summary, 0.5).confusion).toEqual(report(summary).confusion);
  expect(report(summary, 1).confusion).toMatchObject({ tp: 1, fp: 0 });
  expect(summary.bins().scores[0]).toBe(0);
});

test("the axis keeps order, stays in range and can be inverted", () => {
  const score = fc.double({ noNaN: true, noDefaultInfinity: true });
  const property = fc.property(score, score, (a, b) => {
    expect(toAxis(Math.min(a, b))).toBeLessThanOrEqual(toAxis(Math.max(a, b)));
    expect(Math.abs(toAxis(a))).toBeLessThan(32);
    expect(Math.abs(fromAxis(toAxis(a)) - a)).toBeLessThanOrEqual(1e-11 * Math.abs(a) + 1e-300);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
