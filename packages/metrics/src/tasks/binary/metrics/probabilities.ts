// The metrics that read a binary model's scores as probabilities.
import { LOG_LOSS, probabilityLoss } from "../../../classification/probability-loss.ts";
import { type MetricDefinition, NOT_NEGATIVE, ZERO_TO_ONE } from "../../../core/metric-definition.ts";
import { type MetricValue, ratio, undefinedMetric } from "../../../core/metric-value.ts";
import { logLossTerm } from "../../../numeric/log-loss-term.ts";
import { type CalibrationPoint, calibrationCurve } from "../calibration.ts";
import { calibrationErrorInfluence } from "../calibration-influence.ts";
import type { BinarySource, Parts } from "../source.ts";

function ifProbabilities({ positive, negative }: Parts, measure: (weight: number) => MetricValue): MetricValue {
  if (!positive.allProbabilities || !negative.allProbabilities) return undefinedMetric("scores-not-probabilities");
  const weight = positive.weight + negative.weight;
  return weight > 0 ? measure(weight) : undefinedMetric("no-labels");
}

function calibrationSum(source: BinarySource, term: (point: CalibrationPoint) => number): number {
  return calibrationCurve(source).reduce((sum, point) => sum + point.weight * term(point), 0);
}

export const logLoss: MetricDefinition<BinarySource> = {
  ...LOG_LOSS,
  compute: (s) =>
    ifProbabilities(s, (weight) => ({ value: (s.positive.logLossSum(true) + s.negative.logLossSum(false)) / weight })),
  inference: probabilityLoss((label, _, score) => logLossTerm(label ? score : 1 - score)),
};

export const brier: MetricDefinition<BinarySource> = {
  title: "Brier score",
  unit: "score",
  range: ZERO_TO_ONE,
  better: "lower",
  needsLabels: true,
  interval: "delta method",
  compute: (s) =>
    ifProbabilities(s, (weight) => ({ value: (s.positive.brierSum(true) + s.negative.brierSum(false)) / weight })),
  inference: probabilityLoss((label, _, score) => (score - label) ** 2),
};

export const ece: MetricDefinition<BinarySource> = {
  title: "calibration error",
  unit: "score",
  range: ZERO_TO_ONE,
  better: "lower",
  needsLabels: true,
  compute: (s) =>
    ifProbabilities(s, (weight) => ({
      value: calibrationSum(s, (point) => Math.abs(point.meanScore - point.positiveRate)) / weight,
    })),
  interval: "delta method",
  inference: { basis: "scores", influence: calibrationErrorInfluence },
};

export const calibrationRatio: MetricDefinition<BinarySource> = {
  title: "calibration ratio",
  unit: "score",
  range: NOT_NEGATIVE,
  better: { target: 1 },
  needsLabels: true,
  compute: (s) =>
    ifProbabilities(s, () => {
      const expectedPositives = calibrationSum(s, (point) => point.meanScore);
      return ratio(expectedPositives, s.positive.weight, "no-positive-labels");
    }),
};
