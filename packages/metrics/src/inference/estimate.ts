import { at } from "../at.ts";
import { BinarySummary } from "../binary-summary.ts";
import { effectiveSize, type MetricValue, Z_95 } from "../metric-value.ts";
import { MulticlassSummary } from "../multiclass-summary.ts";
import { absoluteErrorSums, squaredErrorSums, weightedMean } from "../regression-metrics.ts";
import { RegressionSummary } from "../regression-summary.ts";
import { measure } from "../report.ts";
import { Summary } from "../summary.ts";
import { type Cases, casesOf, squaredWeightAt } from "./cases.ts";
import type { Influence, Undefined } from "./influence.ts";
import { testedMetric, testedMetricNames } from "./tested-metrics.ts";

export interface Estimate {
  value: number;
  variance: number;
  /** The effective size of the smallest group that the value rests on. */
  size: number;
}

/** Below this size, a normal interval is too narrow to judge by. */
export const LEAST_SIZE = 10;

export function influenceOf(cases: Cases, metric: string): Influence | Undefined {
  const { influence } = testedMetric(cases.task, metric);
  for (let row = 0; row < cases.weights.length; row++) if (at(cases.weights, row) > 0) return influence(cases);
  return { value: null, reason: "no-labels" };
}

function estimateCases(cases: Cases, metric: string): Estimate | Undefined {
  const found = influenceOf(cases, metric);
  if (found.value === null) return found;
  const { value, size, effects } = found;
  const variance = effects.reduce((sum, effect, row) => sum + effect * effect * squaredWeightAt(cases, row), 0);
  // As in Agresti and Caffo's interval, so that a share of 0 or 1 is not taken to be certain.
  const doubt = testedMetric(cases.task, metric).isShare ? ((1 - 2 * value) / (size + 2)) ** 2 : 0;
  return { value, size, variance: variance + doubt };
}

/** One of `testedMetricNames` with its sampling variance. For RMSE, both are those of MSE. */
export function estimate(source: Cases | Summary, metric: string): Estimate | Undefined {
  if (!(source instanceof Summary)) return estimateCases(source, metric);
  const { byScore = false } = testedMetric(source.task, metric);
  const exact = measure(source, metric);
  if (exact.value === null) return exact;
  if (source instanceof BinarySummary || source instanceof MulticlassSummary) {
    const found = estimateCases(casesOf(source, byScore), metric);
    return found.value === null ? found : { ...found, value: exact.value };
  }
  if (!(source instanceof RegressionSummary))
    throw new TypeError("expected a binary, multiclass or regression summary");
  const sums = metric === "mae" ? absoluteErrorSums(source) : squaredErrorSums(source);
  const { mean, variance } = weightedMean(sums);
  return { value: mean, variance: variance ?? 0, size: effectiveSize(sums.w, sums.w2) };
}

/** As `measure`, but every metric that has a test also has an interval. */
export function measureWithInterval(summary: Summary, metric: string): MetricValue {
  const plain = measure(summary, metric);
  if (plain.value === null || plain.low !== undefined || !testedMetricNames(summary.task).includes(metric))
    return plain;
  const found = estimate(summary, metric);
  if (found.value === null || found.size < LEAST_SIZE || summary.task === "regression") return plain;
  const { value } = plain;
  const reach = Z_95 * Math.sqrt(found.variance);
  const [floor, ceiling] = [metric === "mcc" ? -1 : 0, metric === "logLoss" ? Number.MAX_VALUE : 1];
  return { value, low: Math.max(value - reach, floor), high: Math.min(value + reach, ceiling) };
}
