import { type MetricValue, undefinedMetric } from "../core/metric-value.ts";
import { at } from "../numeric/at.ts";
import { countBelow, type ScoreBins, total } from "../sketches/score-bins.ts";
import { PlacementSums, placements } from "./roc-auc.ts";

/**
 * Isotonic regression of the labels on the scores, which gives the probability of a positive at each score.
 * It is linear between the steps and constant beyond them, as scikit-learn's `IsotonicRegression(out_of_bounds="clip")`. O(n).
 */
export function isotonicCalibration({ scores, positive, negative }: ScoreBins): (score: number) => number {
  const steps: { from: number; to: number; hits: number; weight: number }[] = [];
  scores.forEach((score, bin) => {
    const step = { from: score, to: score, hits: at(positive, bin), weight: at(positive, bin) + at(negative, bin) };
    if (step.weight === 0) return;
    for (let last = steps.at(-1); last && last.hits * step.weight >= step.hits * last.weight; last = steps.at(-1)) {
      step.from = last.from;
      step.hits += last.hits;
      step.weight += last.weight;
      steps.pop();
    }
    steps.push(step);
  });
  const ends = steps.map((step) => step.to);
  return (score) => {
    const index = Math.min(countBelow(ends, score), steps.length - 1);
    const [before, step] = [steps[index - 1], steps[index]];
    const rate = step ? step.hits / step.weight : Number.NaN;
    if (!before || !step || score >= step.from) return rate;
    const rateBefore = before.hits / before.weight;
    return rateBefore + (rate - rateBefore) * ((score - before.to) / (step.from - before.to) || 0);
  };
}

/**
 * The expected AUC of these scores if their calibration still holds: each counts as `chance` of a positive and
 * the rest of a negative. No label is read, so it cannot detect concept drift. O(n log n).
 */
export function estimatedAuc(
  { scores, positive, negative, unlabelled }: ScoreBins,
  chance: (score: number) => number,
): MetricValue {
  const weights = scores.map((_, bin) => at(positive, bin) + at(negative, bin) + at(unlabelled, bin));
  const chances = scores.map(chance);
  const found = placements(
    weights.map((weight, bin) => weight * at(chances, bin)),
    weights.map((weight, bin) => weight * (1 - at(chances, bin))),
  );
  return found ? { value: found.auc } : undefinedMetric(scores.length > 0 ? "one-class" : "no-predictions");
}

/**
 * The estimate for bins with these shares of the predictions, and the variance of one prediction's influence on it.
 * A prediction is part positive and part negative, so its two DeLong terms are added before they are squared. O(n).
 */
export function estimatedAucInfluence(shares: Float64Array, chances: readonly number[]) {
  const positive = shares.map((share, bin) => share * at(chances, bin));
  const negative = shares.map((share, bin) => share * (1 - at(chances, bin)));
  const value = placements(positive, negative)?.auc;
  if (value === undefined) return undefined;
  const [positives, negatives, sums] = [total(positive), total(negative), new PlacementSums()];
  let variance = 0;
  for (let bin = 0; bin < shares.length; bin++) {
    const [p, n] = [at(positive, bin), at(negative, bin)];
    const asPositive = (p * (sums.negativesBelow(n) / negatives - value)) / positives;
    const asNegative = (n * (1 - sums.positivesBelow(p) / positives - value)) / negatives;
    if (p + n > 0) variance += (asPositive + asNegative) ** 2 / (p + n);
    sums.add(p, n);
  }
  return { value, variance };
}
