import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bestFBeta,
  bestYouden,
  binary,
  compareRoc,
  countsByThreshold,
  leastCost,
  rocCurve,
  thresholdRange,
} from "../index.ts";

const ranked = (labels) => binary.ranking({ labels, scores: labels.map((_, i) => labels.length - i) });

test("each choice is the best of trying every score as the threshold", () => {
  const rows = fc.array(fc.tuple(fc.boolean(), fc.nat(8), fc.integer({ min: 1, max: 3 })), { maxLength: 30 });
  const property = fc.property(rows, (random) => {
    const all = [[true, 4, 1], [false, 4, 1], ...random];
    const [labels, scores, weights] = [0, 1, 2].map((column) => all.map((row) => row[column]));
    const at = (threshold) => binary.confusion({ labels, scores, weights, threshold });
    const most = (merit, more = []) => Math.max(...[...scores, ...more].map((threshold) => merit(at(threshold))));
    const bins = binary.ranking({ labels, scores, weights });
    for (const ranking of [bins, countsByThreshold(bins)]) {
      const [f2, youden, cost] = [
        bestFBeta(ranking, 2),
        bestYouden(ranking),
        leastCost(ranking, { falsePositive: 3, falseNegative: 2 }),
      ];
      expect(f2.value).toBeCloseTo(
        most(({ tp, fp, fn }) => (5 * tp) / (5 * tp + 4 * fn + fp)),
        12,
      );
      expect(youden.value).toBeCloseTo(
        most(({ tp, fp, fn, tn }) => tp / (tp + fn) - fp / (fp + tn)),
        12,
      );
      expect(cost.value).toBe(-most(({ fp, fn }) => -(3 * fp + 2 * fn), [99]));
      for (const choice of [f2, youden, cost]) expect(choice).toMatchObject(at(Math.min(choice.threshold, 99)));
    }
  });
  fc.assert(property, { seed: 1 });
});

test("of equal thresholds the highest wins, and flagging nothing can be cheapest", () => {
  expect(bestYouden(ranked([1, 0, 1, 0])).threshold).toBe(4);
  expect(leastCost(ranked([0, 1]), { falsePositive: 10, falseNegative: 1 })).toMatchObject({
    threshold: Number.POSITIVE_INFINITY,
    value: 1,
  });
});

test("the range is the longest unbroken one, with floors met exactly, or else none", () => {
  const ranking = ranked([1, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0]);
  expect(thresholdRange(ranking, { precision: 0.6, recall: 0.1 })).toEqual({ found: true, low: 2, high: 7 });
  expect(thresholdRange(ranking, { precision: 0.8, recall: 0.8 })).toEqual({ found: false, reason: "no-threshold" });
});

test("choices need their classes, and sound arguments", () => {
  expect([bestFBeta(ranked([0])).reason, bestYouden(ranked([1])).reason, bestFBeta([]).reason]).toEqual([
    "no-positive-labels",
    "one-class",
    "no-labels",
  ]);
  expect(() => thresholdRange([], { precision: 80, recall: 0.8 })).toThrow(
    "precision must be a finite number from 0 to 1, got 80",
  );
  expect(() => leastCost([], { falsePositive: -1, falseNegative: 1 })).toThrow(/falsePositive/);
});

test.each([
  [[1, 1, 0, 0], [1, 0, 1, 0], "first-contains", []],
  [[0, 1], [1, 0, 1, 0], "second-contains", []],
  [[1, 0, 1, 0], [1, 1, 0, 0, 1, 1, 0, 0], "equal", []],
  [[1, 0, 0, 1], [0, 1, 1, 0], "cross", [{ fpr: 0.5, tpr: 0.5, ahead: "second" }]],
])("the ROC of %j against %j", (first, second, relation, crossings) => {
  expect(compareRoc(rocCurve(ranked(first)), rocCurve(ranked(second)))).toEqual({ relation, crossings });
});

test("a crossing inside a sloping stretch is found", () => {
  const curve = (fpr, tpr) => [
    { fpr: 0, tpr: 0 },
    { fpr, tpr },
    { fpr: 1, tpr: 1 },
  ];
  const [crossing] = compareRoc(curve(0, 0.5), curve(0.5, 1)).crossings;
  expect([crossing.fpr, crossing.tpr]).toEqual([expect.closeTo(1 / 3, 12), expect.closeTo(2 / 3, 12)]);
});
