import fc from "fast-check";
import { expect, test } from "vitest";
import { binary, multiclass, regression } from "./index.ts";

const SUSPECT = /contradict|no-shared|spellings|missing-as|different-scales/;
const suspect = ({ notes }) => notes.map(({ code }) => code).filter((code) => SUSPECT.test(code));
const repeat = (items, times = 20) => Array(times).fill(items).flat();

/** Calibrated scores around a base rate, with their labels. */
function scored(size, rate, seed = 1) {
  const uniform = fc.sample(fc.noBias(fc.nat(999_999)), { seed, numRuns: 2 * size }).map((n) => (n + 0.5) / 1e6);
  const scores = uniform.slice(size).map((u) => 1 / (1 + ((1 - rate) / rate) * ((1 - u) / u) ** 1.5));
  return { scores, labels: scores.map((score, i) => Number(uniform[i] < score)) };
}

test.each([0.5, 0.05])("at a rate of %f, confidences, flipped scores and flipped decisions are noted", (rate) => {
  const { scores, labels } = scored(2000, rate);
  const predictions = scores.map((score) => Number(score >= 0.5));
  for (const wrong of [
    { scores: scores.map((score) => Math.max(score, 1 - score)) },
    { scores: scores.map((score) => 1 - score) },
    { predictions: predictions.map((decision) => 1 - decision) },
  ])
    expect(suspect(binary.report({ labels, scores, predictions, ...wrong }))).toEqual(["decisions-contradict-scores"]);
});

test("thresholds that differ between rows, ties and a few overrides are not", () => {
  for (const size of [5, 30, 200, 2000])
    for (const rate of [0.5, 0.05])
      for (const seed of [1, 2, 3, 4, 5]) {
        const { scores, labels } = scored(size, rate, seed);
        for (const decide of [
          (s) => s >= 0.9,
          (s, i) => s >= [0.2, 0.5, 0.8][i % 3],
          (s, i) => i % 25 === 0 || s >= 0.5,
        ]) {
          const data = {
            labels,
            scores: scores.map((score) => Math.round(score * 20) / 20),
            predictions: scores.map(decide),
          };
          expect(suspect(binary.report(data)), `${size} ${rate} ${seed}`).toEqual([]);
        }
      }
});

test.each([
  [["b'cat'", "b'dog'"], ["cat", "dog"], ["no-shared-classes"]],
  [["cat", "dog", "fox"], [0, 1, 2], ["no-shared-classes"]],
  [["cat", "Cat ", "dog"], ["cat", "cat", "dog"], ["class-spellings"]],
  [["1.0", "2", "tensor(3)"], [1, 2, 3], ["class-spellings"]],
  [["gift_card", "cash"], ["Gift Card", "cash"], ["class-spellings"]],
  [["cat", "nan"], ["cat", "cat"], ["missing-as-class"]],
  [["cat", "None"], ["cat", "cat"], ["missing-as-class"]],
  [["none", "mild", "NA"], ["none", "mild", "NA"], []],
  [["a", "A", "A-", "-1", "1", "1.1", "1.10", "C", "C++"], ["a", "A", "A", "1", "1", "1.1", "1.1", "C", "C"], []],
])("labels %j against predictions %j have the notes %j", (labels, predictions, codes) => {
  expect(suspect(multiclass.report({ labels: repeat(labels), predictions: repeat(predictions) }))).toEqual(codes);
});

test("a first few mistakes are no note, and scores under the wrong classes are", () => {
  expect(suspect(multiclass.report({ labels: ["cat", "cat"], predictions: ["dog", "fox"] }))).toEqual([]);
  const labels = repeat(["a", "b", "c"]);
  const scores = labels.map((label) => ["a", "b", "c"].map((name) => (name === label ? 0.8 : 0.1)));
  const notes = (...classes) => suspect(multiclass.report({ labels, predictions: labels, scores, classes }));
  expect([notes("a", "b", "c"), notes("b", "c", "a")]).toEqual([[], ["decisions-contradict-scores"]]);
});

test("values in another unit are noted, and biased or useless ones are not", () => {
  const labels = Array.from({ length: 100 }, (_, i) => 600 + 10 * i);
  const notes = (predict) => suspect(regression.report({ labels, values: labels.map(predict) }));
  for (const predict of [(y) => y / 60, (y) => y * 100, Math.log]) expect(notes(predict)).toEqual(["different-scales"]);
  for (const predict of [(y) => y + 900, (y) => 0.8 * y, (_, i) => i % 7]) expect(notes(predict)).toEqual([]);
});
