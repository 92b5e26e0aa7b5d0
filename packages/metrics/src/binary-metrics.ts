import type { BinaryPart } from "./binary-part.ts";
import { type CalibrationPoint, calibrationCurve } from "./calibration.ts";
import { type Confusion, type ConfusionRates, confusionRates } from "./confusion.ts";
import { confusionAt } from "./counts-by-threshold.ts";
import { curveMetrics } from "./curve-metrics.ts";
import { effectiveSize, type MetricValue, ratio, undefinedMetric } from "./metric-value.ts";
import type { ScoreBins } from "./score-bins.ts";

interface Parts {
  readonly positive: BinaryPart;
  readonly negative: BinaryPart;
}

/** What binary metrics are read from: a summary, or arrays. */
export interface BinarySource extends Parts {
  readonly predictions: number;
  readonly labelled: number;
  bins(): ScoreBins;
  auc(): MetricValue;
}

export function confusionOfParts({ positive, negative }: Parts): Confusion {
  const [tp, fn] = [positive.decidedPositive, positive.decidedNegative];
  return { tp, fp: negative.decidedPositive, fn, tn: negative.decidedNegative };
}

/** The decisions as they were counted or, given a threshold, as the scores say that they would have been. */
export function binaryConfusion(source: BinarySource, threshold?: number): Confusion {
  return threshold === undefined ? confusionOfParts(source) : confusionAt(source.bins(), threshold);
}

/** With `redecided`, the rates of that matrix. Its squared weights are not known, so each class's are taken to be even. */
export function ratesOfParts(parts: Parts, redecided?: Confusion): ConfusionRates {
  const { positive, negative } = parts;
  const confusion = redecided ?? confusionOfParts(parts);
  const { tp, fp } = confusion;
  const evenly = (weight: number, part: BinaryPart): number => weight && (weight * part.squaredWeight) / part.weight;
  const decidedSquares = redecided
    ? evenly(tp, positive) + evenly(fp, negative)
    : positive.decidedPositiveSquaredWeight + negative.decidedPositiveSquaredWeight;
  return confusionRates(confusion, {
    all: effectiveSize(positive.weight + negative.weight, positive.squaredWeight + negative.squaredWeight),
    positive: positive.size,
    negative: negative.size,
    decidedPositive: effectiveSize(tp + fp, decidedSquares),
  });
}

function rates(source: BinarySource, threshold?: number): ConfusionRates {
  return ratesOfParts(source, threshold === undefined ? undefined : confusionAt(source.bins(), threshold));
}

/** By the bins that they were read from, so that a report sweeps once for all four. */
const swept = new WeakMap<ScoreBins, ReturnType<typeof curveMetrics>>();

function curve(source: BinarySource): ReturnType<typeof curveMetrics> {
  const bins = source.bins();
  const found = swept.get(bins) ?? curveMetrics(bins);
  swept.set(bins, found);
  return found;
}

function ifProbabilities({ positive, negative }: Parts, measure: (weight: number) => MetricValue): MetricValue {
  if (!positive.allProbabilities || !negative.allProbabilities) return undefinedMetric("scores-not-probabilities");
  const weight = positive.weight + negative.weight;
  return weight > 0 ? measure(weight) : undefinedMetric("no-labels");
}

function calibrationSum(source: BinarySource, term: (point: CalibrationPoint) => number): number {
  return calibrationCurve(source).reduce((sum, point) => sum + point.weight * term(point), 0);
}

export const BINARY_METRICS = {
  accuracy: (s, threshold?) => rates(s, threshold).accuracy,
  balancedAccuracy: (s, threshold?) => rates(s, threshold).balancedAccuracy,
  precision: (s, threshold?) => rates(s, threshold).precision,
  recall: (s, threshold?) => rates(s, threshold).recall,
  specificity: (s, threshold?) => rates(s, threshold).specificity,
  fpr: (s, threshold?) => rates(s, threshold).fpr,
  f1: (s, threshold?) => rates(s, threshold).f1,
  mcc: (s, threshold?) => rates(s, threshold).mcc,
  auc: (s) => s.auc(),
  averagePrecision: (s) => curve(s).averagePrecision,
  prAuc: (s) => curve(s).prAuc,
  breakEven: (s) => curve(s).breakEven,
  ks: (s) => curve(s).ks,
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
} satisfies Record<string, (source: BinarySource, threshold?: number) => MetricValue>;
