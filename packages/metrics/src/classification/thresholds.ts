// Choosing a threshold. Each takes O(n), and of equally good thresholds gives the highest.
import type { Confusion } from "../core/confusion.ts";
import type { UndefinedReason } from "../core/metric-value.ts";
import { classWeights, sweep, type ThresholdCounts, type ThresholdSource } from "./counts-by-threshold.ts";

/** The best threshold with its matrix, and the `value` that it reaches. */
export type ThresholdChoice = (ThresholdCounts & { value: number }) | { value: null; reason: UndefinedReason };

/** Every threshold from `low` to `high` keeps both floors. */
export type ThresholdRange =
  { found: true; low: number; high: number } | { found: false; reason: UndefinedReason | "no-threshold" };

function undefinedReason(ranking: ThresholdSource, needsNegatives: boolean): UndefinedReason | undefined {
  const { positive, negative } = classWeights(ranking);
  if (positive + negative === 0) return "no-labels";
  if (needsNegatives) return positive === 0 || negative === 0 ? "one-class" : undefined;
  return positive === 0 ? "no-positive-labels" : undefined;
}

/** The highest `objective`, if any beats that of `start`. Fields are copied one by one, as this runs for millions of scores. */
function best(
  ranking: ThresholdSource,
  objective: (counts: Confusion) => number,
  start?: ThresholdCounts,
): ThresholdCounts & { value: number } {
  const top = {
    threshold: 0,
    tp: 0,
    fp: 0,
    fn: 0,
    tn: 0,
    ...start,
    value: start ? objective(start) : Number.NEGATIVE_INFINITY,
  };
  sweep(ranking, (counts) => {
    const value = objective(counts);
    if (value <= top.value) return;
    top.value = value;
    top.threshold = counts.threshold;
    top.tp = counts.tp;
    top.fp = counts.fp;
    top.fn = counts.fn;
    top.tn = counts.tn;
  });
  return top;
}

function requireWithin(name: string, value: number, most: number): void {
  if (value >= 0 && value <= most && Number.isFinite(value)) return;
  throw new RangeError(
    `${name} must be a finite number ${most === 1 ? "from 0 to 1" : "that is not negative"}, got ${value}`,
  );
}

/** The highest F-beta, in which recall counts `beta` times as much as precision. */
export function bestFBeta(ranking: ThresholdSource, beta = 1): ThresholdChoice {
  requireWithin("beta", beta, Number.MAX_VALUE);
  const reason = undefinedReason(ranking, false);
  const squared = beta * beta;
  return reason
    ? { value: null, reason }
    : best(ranking, ({ tp, fp, fn }) => ((1 + squared) * tp) / ((1 + squared) * tp + squared * fn + fp));
}

/** The highest Youden's J: recall less the false positive rate. */
export function bestYouden(ranking: ThresholdSource): ThresholdChoice {
  const reason = undefinedReason(ranking, true);
  return reason
    ? { value: null, reason }
    : best(ranking, ({ tp, fp, fn, tn }) => (tp * tn - fp * fn) / ((tp + fn) * (fp + tn)));
}

/** The least total cost. The threshold is Infinity when it is cheapest to decide nothing positive. */
export function leastCost(
  ranking: ThresholdSource,
  costs: { falsePositive: number; falseNegative: number },
): ThresholdChoice {
  const { falsePositive, falseNegative } = costs;
  requireWithin("falsePositive", falsePositive, Number.MAX_VALUE);
  requireWithin("falseNegative", falseNegative, Number.MAX_VALUE);
  const { positive, negative } = classWeights(ranking);
  if (positive + negative === 0) return { value: null, reason: "no-labels" };
  const nothing = { threshold: Number.POSITIVE_INFINITY, tp: 0, fp: 0, fn: positive, tn: negative };
  const top = best(ranking, ({ fp, fn }) => -(fp * falsePositive + fn * falseNegative), nothing);
  return { ...top, value: -top.value };
}

/**
 * The thresholds at which precision and recall are both at least their floors. Precision does not rise steadily with
 * the threshold, so there can be several ranges: this is the one that spans most scores.
 */
export function thresholdRange(
  ranking: ThresholdSource,
  floors: { precision: number; recall: number },
): ThresholdRange {
  const { precision, recall } = floors;
  requireWithin("precision", precision, 1);
  requireWithin("recall", recall, 1);
  const reason = undefinedReason(ranking, false);
  if (reason) return { found: false, reason };
  const run = { high: 0, length: 0 };
  const longest = { low: 0, high: 0, length: 0 };
  sweep(ranking, ({ threshold, tp, fp, fn }) => {
    run.length = tp / (tp + fp) >= precision && tp / (tp + fn) >= recall ? run.length + 1 : 0;
    if (run.length === 1) run.high = threshold;
    if (run.length <= longest.length) return;
    longest.low = threshold;
    longest.high = run.high;
    longest.length = run.length;
  });
  return longest.length > 0
    ? { found: true, low: longest.low, high: longest.high }
    : { found: false, reason: "no-threshold" };
}
