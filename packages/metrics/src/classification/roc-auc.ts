import { type MetricValue, undefinedMetric, Z_95 } from "../core/metric-value.ts";
import type { ScoreBins } from "../sketches/score-bins.ts";

const [POSITIVES, NEGATIVES, WINS, TIED, POSITIVE_SQUARES, NEGATIVE_SQUARES] = [0, 1, 2, 3, 4, 5] as const;

/** Effective sample sizes. */
export interface ClassSizes {
  positive: number;
  negative: number;
}

export interface Placements {
  auc: number;
  /** The share of positive-negative pairs that have the same bin. */
  tied: number;
  /** Variance, among positives, of the share of negatives that each one outranks. */
  positiveVariance: number;
  /** Variance, among negatives, of the share of positives that outrank each one. */
  negativeVariance: number;
}

/** AUC and DeLong's two variance components, from the class weights at each score, lowest score first. O(1) a score. */
export class PlacementSums {
  /** In a typed array, since doubles in fields would each be boxed. */
  readonly #sums = new Float64Array(6);

  /** The weight of negatives below the next score, with half of the `tied` weight that is at it. */
  negativesBelow(tied: number): number {
    return (this.#sums[NEGATIVES] ?? 0) + tied / 2;
  }

  positivesBelow(tied: number): number {
    return (this.#sums[POSITIVES] ?? 0) + tied / 2;
  }

  add(p: number, n: number): void {
    const sums = this.#sums;
    const outranks = this.negativesBelow(n);
    const outranked = this.positivesBelow(p);
    sums[WINS] = (sums[WINS] ?? 0) + p * outranks;
    sums[TIED] = (sums[TIED] ?? 0) + p * n;
    sums[POSITIVE_SQUARES] = (sums[POSITIVE_SQUARES] ?? 0) + p * outranks * outranks;
    sums[NEGATIVE_SQUARES] = (sums[NEGATIVE_SQUARES] ?? 0) + n * outranked * outranked;
    sums[POSITIVES] = (sums[POSITIVES] ?? 0) + p;
    sums[NEGATIVES] = (sums[NEGATIVES] ?? 0) + n;
  }

  /** Null without both classes. */
  result(): Placements | null {
    const [positives = 0, negatives = 0, wins = 0, tied = 0, positiveSquares = 0, negativeSquares = 0] = this.#sums;
    if (!(positives > 0 && negatives > 0)) return null;
    const pairs = positives * negatives;
    const auc = Math.min(wins / pairs, 1);
    return {
      auc,
      tied: tied / pairs,
      positiveVariance: Math.max(positiveSquares / pairs / negatives - auc * auc, 0),
      negativeVariance: Math.max(negativeSquares / pairs / positives - (1 - auc) ** 2, 0),
    };
  }
}

export function placements(positive: Float64Array, negative: Float64Array): Placements | null {
  const sums = new PlacementSums();
  for (let bin = 0; bin < positive.length; bin++) sums.add(positive[bin] ?? 0, negative[bin] ?? 0);
  return sums.result();
}

/**
 * ROC AUC, with a tied pair counting half as in scikit-learn. DeLong's interval needs more than one of each class.
 * On a grid only pairs that share a bin can be ranked wrongly, so the exact AUC is always within `errorBound`.
 * @example labels 0, 1, 0, 1 at scores 0.2, 0.6, 0.6, 0.9 give a value of 0.875
 */
export function rocAuc(bins: ScoreBins, sizes: ClassSizes): MetricValue {
  return aucOf(placements(bins.positive, bins.negative), sizes, bins.exact);
}

export function aucOf(found: Placements | null, sizes: ClassSizes, exact: boolean): MetricValue {
  if (!found) return undefinedMetric(sizes.positive + sizes.negative > 0 ? "one-class" : "no-labels");
  const { auc: value, tied, positiveVariance, negativeVariance } = found;
  const errorBound = exact ? 0 : tied / 2;
  if (Math.min(sizes.positive, sizes.negative) < 1 + 1e-9) return { value, errorBound };
  const halfWidth = Z_95 * Math.sqrt(positiveVariance / (sizes.positive - 1) + negativeVariance / (sizes.negative - 1));
  return { value, low: Math.max(value - halfWidth, 0), high: Math.min(value + halfWidth, 1), errorBound };
}
