import { type MetricValue, undefinedMetric } from "../core/metric-value.ts";
import { classWeights, sweep, type ThresholdSource } from "./counts-by-threshold.ts";

/**
 * The metrics that are read off a curve, all from one sweep.
 * - `averagePrecision` is the step-wise area under the PR curve, as scikit-learn's `average_precision_score`.
 * - `prAuc` is that area by trapezoids, as its `auc(recall, precision)`.
 * - `breakEven` is precision, and so recall, when as much weight is decided positive as is. A tie there is split evenly.
 * - `ks` is the Kolmogorov-Smirnov distance between the two classes' scores.
 */
export function curveMetrics(
  ranking: ThresholdSource,
): Record<"averagePrecision" | "prAuc" | "breakEven" | "ks", MetricValue> {
  const { positive, negative } = classWeights(ranking);
  if (positive === 0) {
    const none = undefinedMetric(negative > 0 ? "no-positive-labels" : "no-labels");
    return {
      averagePrecision: none,
      prAuc: none,
      breakEven: none,
      ks: negative > 0 ? undefinedMetric("one-class") : none,
    };
  }
  const sums = { steps: 0, trapezoids: 0, evenHits: 0, widest: 0 };
  const before = { tp: 0, decided: 0, precision: 1 };
  sweep(ranking, ({ tp, fp }) => {
    const decided = tp + fp;
    const precision = tp / decided;
    const gained = tp - before.tp;
    sums.steps += gained * precision;
    sums.trapezoids += (gained * (before.precision + precision)) / 2;
    if (before.decided < positive)
      sums.evenHits += gained && gained * Math.min((positive - before.decided) / (decided - before.decided), 1);
    sums.widest = Math.max(sums.widest, Math.abs(tp / positive - fp / negative));
    before.tp = tp;
    before.decided = decided;
    before.precision = precision;
  });
  const share = (sum: number): MetricValue => ({ value: Math.min(sum / positive, 1) });
  const ks = negative > 0 ? { value: sums.widest } : undefinedMetric("one-class");
  return { averagePrecision: share(sums.steps), prAuc: share(sums.trapezoids), breakEven: share(sums.evenHits), ks };
}
