// The metrics of one class against the rest.
import type { Term } from "../core/cases.ts";
import type { Tally } from "../core/confusion.ts";
import { type GroupedInference, type MetricDefinition, ZERO_TO_ONE } from "../core/metric-definition.ts";
import type { UndefinedReason } from "../core/metric-value.ts";
import { meanInfluence } from "../inference/influence.ts";
import { type ConfusionRates, confusionRates, f1WithInterval } from "./confusion.ts";
import { matrixInfluence } from "./confusion-influence.ts";

export type ConfusionMetric = Omit<MetricDefinition<Tally>, "inference" | "calibratedInference"> & {
  inference?: GroupedInference;
};

/** The proportion of samples for which `term` is 1, among those for which it is defined. */
function proportion(name: keyof ConfusionRates, term: Term, reason: UndefinedReason, { isPairable = true } = {}) {
  return {
    unit: "share",
    range: ZERO_TO_ONE,
    needsLabels: true,
    interval: "Wilson",
    compute: (tally: Tally) => confusionRates(tally, tally.sizes)[name],
    inference: {
      basis: "decisions",
      influence: (cases) => meanInfluence(cases, term, reason),
      isProportion: true,
      proportion: { term },
      hit: isPairable ? term : undefined,
    } satisfies GroupedInference,
  } as const;
}

function ofWholeMatrix(name: Parameters<typeof matrixInfluence>[1], proportion?: GroupedInference["proportion"]) {
  return {
    needsLabels: true,
    interval: "delta method",
    compute: (tally: Tally) => confusionRates(tally, tally.sizes)[name],
    inference: {
      basis: "decisions",
      influence: (cases) => matrixInfluence(cases, name),
      proportion,
    } satisfies GroupedInference,
  } as const;
}

export const accuracy: ConfusionMetric = {
  title: "accuracy",
  better: "higher",
  ...proportion("accuracy", (label, decision) => Number(label === decision), "no-labels"),
};

export const balancedAccuracy: ConfusionMetric = {
  title: "balanced accuracy",
  unit: "share",
  range: ZERO_TO_ONE,
  better: "higher",
  ...ofWholeMatrix("balancedAccuracy"),
};

export const precision: ConfusionMetric = {
  title: "precision",
  better: "higher",
  // Two versions decide different samples positive, so McNemar's test does not apply.
  ...proportion("precision", (label, decision) => (decision ? label : undefined), "no-positive-decisions", {
    isPairable: false,
  }),
};

export const recall: ConfusionMetric = {
  title: "recall",
  better: "higher",
  ...proportion("recall", (label, decision) => (label ? decision : undefined), "no-positive-labels"),
};

export const specificity: ConfusionMetric = {
  title: "specificity",
  better: "higher",
  ...proportion("specificity", (label, decision) => (label ? undefined : 1 - decision), "no-negative-labels"),
};

export const fpr: ConfusionMetric = {
  title: "false positive rate",
  better: "lower",
  ...proportion("fpr", (label, decision) => (label ? undefined : decision), "no-negative-labels"),
};

export const f1: ConfusionMetric = {
  title: "F1",
  unit: "score",
  range: ZERO_TO_ONE,
  better: "higher",
  // F1 is 2J / (1 + J), where J is the Jaccard index, tp / (tp + fp + fn).
  ...ofWholeMatrix("f1", {
    term: (label, decision) => (label || decision ? label * decision : undefined),
    link: { toValue: (share) => (2 * share) / (1 + share), toShare: (value) => value / (2 - value) },
  }),
};

export const mcc: ConfusionMetric = {
  title: "MCC",
  unit: "score",
  range: [-1, 1],
  better: "higher",
  ...ofWholeMatrix("mcc"),
};

/** What each class of a model can be judged by. */
export const CLASS_METRICS = {
  metrics: { precision, recall, f1: { ...f1, interval: "Wilson", compute: f1WithInterval } satisfies ConfusionMetric },
  headline: "recall",
};
