import { type MetricValue, undefinedMetric, Z_95 } from "./metric-value.ts";
import { type ScoreBins, total } from "./score-bins.ts";

export interface Placements {
  auc: number;
  /** The share of positive-negative pairs that have the same bin. */
  tied: number;
  /** Variance, among positives, of the share of negatives that each one outranks. */
  positiveVariance: number;
  /** Variance, among negatives, of the share of positives that outrank each one. */
  negativeVariance: number;
}

/** AUC and DeLong's two variance components, from class weights in ascending bins. Null without both classes. O(n). */
export function placements(positive: Float64Array, negative: Float64Array): Placements | null {
  const [positives, negatives] = [total(positive), total(negative)];
  if (!(positives > 0 && negatives > 0)) return null;
  let wins = 0;
  let tied = 0;
  let positiveSquares = 0;
  let negativeSquares = 0;
  let positivesBelow = 0;
  let negativesBelow = 0;
  for (let bin = 0; bin < positive.length; bin++) {
    const p = positive[bin] ?? 0;
    const n = negative[bin] ?? 0;
    const outranks = negativesBelow + n / 2;
    const outrankedBy = positives - positivesBelow - p / 2;
    wins += p * outranks;
    tied += p * n;
    positiveSquares += p * outranks * outranks;
    negativeSquares += n * outrankedBy * outrankedBy;
    positivesBelow += p;
    negativesBelow += n;
  }
  const pairs = positives * negatives;
  const auc = Math.min(wins / pairs, 1);
  return {
    auc,
    tied: tied / pairs,
    positiveVariance: Math.max(positiveSquares / pairs / negatives - auc * auc, 0),
    negativeVariance: Math.max(negativeSquares / pairs / positives - auc * auc, 0),
  };
}

/**
 * ROC AUC, with a tied pair counting half as in scikit-learn. DeLong's interval needs more than one of each class.
 * On a grid only pairs that share a bin can be ranked wrongly, so the exact AUC is always within `errorBound`.
 * @example labels 0, 1, 0, 1 at scores 0.2, 0.6, 0.6, 0.9 give a value of 0.875
 */
export function rocAuc(bins: ScoreBins, sizes: { positive: number; negative: number }): MetricValue {
  const found = placements(bins.positive, bins.negative);
  if (!found) return undefinedMetric(total(bins.positive) + total(bins.negative) > 0 ? "one-class" : "no-labels");
  const { auc: value, tied, positiveVariance, negativeVariance } = found;
  const errorBound = bins.exact ? 0 : tied / 2;
  if (Math.min(sizes.positive, sizes.negative) < 1 + 1e-9) return { value, errorBound };
  const reach = Z_95 * Math.sqrt(positiveVariance / (sizes.positive - 1) + negativeVariance / (sizes.negative - 1));
  return { value, low: Math.max(value - reach, 0), high: Math.min(value + reach, 1), errorBound };
}
