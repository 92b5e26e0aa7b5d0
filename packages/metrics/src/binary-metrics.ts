import type { BinarySummary } from "./binary-summary.ts";
import { type CalibrationPoint, calibrationCurve } from "./calibration.ts";
import { type Confusion, confusionRates, type GroupSizes } from "./confusion.ts";
import { confusionAt, countsByThreshold } from "./counts-by-threshold.ts";
import { averagePrecision, breakEven, ksDistance, prAuc } from "./curve-metrics.ts";
import { effectiveSize, type MetricValue, ratio, undefinedMetric } from "./metric-value.ts";
import { rocAuc } from "./roc-auc.ts";

/** The decisions as they were counted or, given a threshold, as the sketch says that they would have been. */
export function binaryConfusion({ positive, negative, sketch }: BinarySummary, threshold?: number): Confusion {
  if (threshold !== undefined) return confusionAt(sketch.bins(), threshold);
  const [tp, fn] = [positive.decidedPositive, positive.decidedNegative];
  return { tp, fp: negative.decidedPositive, fn, tn: negative.decidedNegative };
}

export function groupSizes({ positive, negative }: BinarySummary): Omit<GroupSizes, "decidedPositive"> {
  return {
    all: effectiveSize(positive.weight + negative.weight, positive.squaredWeight + negative.squaredWeight),
    positive: effectiveSize(positive.weight, positive.squaredWeight),
    negative: effectiveSize(negative.weight, negative.squaredWeight),
  };
}

function rates(summary: BinarySummary, threshold?: number) {
  const { positive, negative } = summary;
  const confusion = binaryConfusion(summary, threshold);
  const { tp, fp } = confusion;
  // The sketch has no squared weights, so at another threshold each class's are taken to be spread evenly.
  const squaredWeight =
    threshold === undefined
      ? positive.decidedPositiveSquaredWeight + negative.decidedPositiveSquaredWeight
      : (tp && (tp * positive.squaredWeight) / positive.weight) +
        (fp && (fp * negative.squaredWeight) / negative.weight);
  return confusionRates(confusion, { ...groupSizes(summary), decidedPositive: effectiveSize(tp + fp, squaredWeight) });
}

const counts = (summary: BinarySummary) => countsByThreshold(summary.sketch.bins());

function ifProbabilities({ positive, negative }: BinarySummary, measure: (weight: number) => MetricValue): MetricValue {
  if (!positive.allProbabilities || !negative.allProbabilities) return undefinedMetric("scores-not-probabilities");
  const weight = positive.weight + negative.weight;
  return weight > 0 ? measure(weight) : undefinedMetric("no-labels");
}

function calibrationSum(summary: BinarySummary, term: (point: CalibrationPoint) => number): number {
  return calibrationCurve(summary).reduce((sum, point) => sum + point.weight * term(point), 0);
}

export const BINARY_METRICS = {
  accuracy: (s, threshold) => rates(s, threshold).accuracy,
  balancedAccuracy: (s, threshold) => rates(s, threshold).balancedAccuracy,
  precision: (s, threshold) => rates(s, threshold).precision,
  recall: (s, threshold) => rates(s, threshold).recall,
  specificity: (s, threshold) => rates(s, threshold).specificity,
  fpr: (s, threshold) => rates(s, threshold).fpr,
  f1: (s, threshold) => rates(s, threshold).f1,
  mcc: (s, threshold) => rates(s, threshold).mcc,
  auc: (s) => rocAuc(s.sketch.bins(), groupSizes(s)),
  averagePrecision: (s) => averagePrecision(counts(s)),
  prAuc: (s) => prAuc(counts(s)),
  breakEven: (s) => breakEven(counts(s)),
  ks: (s) => ksDistance(counts(s)),
  logLoss: (s) =>
    ifProbabilities(s, (weight) => ({ value: (s.positive.logLossSum(true) + s.negative.logLossSum(false)) / weight })),
  brier: (s) =>
    ifProbabilities(s, (weight) => ({ value: (s.positive.brierSum(true) + s.negative.brierSum(false)) / weight })),
  ece: (s) =>
    ifProbabilities(s, (weight) => ({
      value: calibrationSum(s, (point) => Math.abs(point.meanScore - point.positiveRate)) / weight,
    })),
  calibrationRatio: (s) =>
    ifProbabilities(s, () =>
      ratio(
        calibrationSum(s, (point) => point.meanScore),
        s.positive.weight,
        "no-positive-labels",
      ),
    ),
} satisfies Record<string, (summary: BinarySummary, threshold?: number) => MetricValue>;
