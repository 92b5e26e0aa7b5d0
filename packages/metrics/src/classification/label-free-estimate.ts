// What the estimates of a binary model's quality share: the calibration, its range, and the interval.
import { type Calibration, MOST_OUTSIDE, OUTPUT_TAIL } from "../core/calibration.ts";
import { type MetricValue, Z_95 } from "../core/metric-value.ts";
import { at } from "../numeric/at.ts";
import { countBelow, type ScoreBins, total } from "../sketches/score-bins.ts";
import { isotonicCalibration } from "./estimated-auc.ts";
import type { ClassSizes } from "./roc-auc.ts";

/** The highest score that a bin may hold. A grid's bins are known only by their lower edges. */
function upperEdge({ scores, exact }: ScoreBins, bin: number): number {
  const score = at(scores, bin);
  return exact ? score : (scores[bin + 1] ?? 2 * score - (scores[bin - 1] ?? score));
}

/** Learns from a baseline that has labels of both classes, before any class weights are applied to it. O(n log n). */
export function learnCalibration(
  baseline: { bins(): ScoreBins; classSizes(): ClassSizes },
  classWeights = { positive: 1, negative: 1 },
): Calibration {
  const [bins, sizes] = [baseline.bins(), baseline.classSizes()];
  const chance = isotonicCalibration(bins);
  const [positives, negatives] = [total(bins.positive), total(bins.negative)];
  const steps: Calibration["steps"] = [];
  let [low, high, below] = [Number.NaN, Number.NaN, 0];
  for (const [bin, score] of bins.scores.entries()) {
    const [p, n] = [at(bins.positive, bin), at(bins.negative, bin)];
    if (p + n === 0) continue;
    if (below <= OUTPUT_TAIL) low = score;
    if (below < 1 - OUTPUT_TAIL) high = upperEdge(bins, bin);
    below += (p + n) / (positives + negatives);
    const size = (p && (p / positives) * sizes.positive) + (n && (n / negatives) * sizes.negative);
    const last = steps.at(-1);
    if (last && chance(last.to) === chance(score)) Object.assign(last, { to: score, size: last.size + size });
    else steps.push({ to: score, size });
  }
  return { chance, low, high, steps, classWeights };
}

/** `weights` are those of all predictions in each bin. */
export function isOutsideBaseline(bins: ScoreBins, weights: Float64Array, { low, high }: Calibration): boolean {
  const outside = weights.filter((_, bin) => upperEdge(bins, bin) < low || at(bins.scores, bin) > high);
  return total(outside) > MOST_OUTSIDE * total(weights);
}

/** Predictions by score, lowest first, with the probability of a positive at each. */
export interface Expected {
  scores: Float64Array;
  weights: Float64Array;
  chances: Float64Array;
  /** The mean of the predictions' weights, itself weighted by them: 1 where there are no weights. */
  usualWeight: number;
}

/**
 * A 95% prediction interval for the value that the labels will give, by the delta method. It counts the sampling
 * error of those labels and of the calibration's steps, but no change in what the scores mean.
 * `slopes` say how far the value moves when a unit of weight in each bin turns from negative to positive.
 */
export function predictionInterval(
  value: number,
  slopes: Float64Array,
  { scores, weights, usualWeight }: Expected,
  { chance, steps }: Calibration,
): MetricValue {
  const ends = steps.map(({ to }) => to);
  const [pulls, squares] = [new Float64Array(steps.length), new Float64Array(steps.length)];
  scores.forEach((score, bin) => {
    const step = Math.min(countBelow(ends, score), steps.length - 1);
    pulls[step] = at(pulls, step) + at(weights, bin) * at(slopes, bin);
    squares[step] = at(squares, step) + usualWeight * at(weights, bin) * at(slopes, bin) ** 2;
  });
  let variance = 0;
  for (const [step, { to, size }] of steps.entries()) {
    // Laplace's rule, since the outer steps usually have one class alone and are not certain for that.
    const rate = (chance(to) * size + 1) / (size + 2);
    variance += rate * (1 - rate) * (at(squares, step) + at(pulls, step) ** 2 / size);
  }
  const halfWidth = Z_95 * Math.sqrt(variance);
  return { value, low: Math.max(value - halfWidth, 0), high: Math.min(value + halfWidth, 1) };
}
