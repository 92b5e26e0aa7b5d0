// The metrics that depend only on the order of a binary model's scores.

import { classWeights } from "../../../classification/counts-by-threshold.ts";
import { curveMetrics } from "../../../classification/curve-metrics.ts";
import { pointAtFpr } from "../../../classification/operating-points.ts";
import { aucInfluence, precisionAreaInfluence } from "../../../classification/score-influence.ts";
import { breakEvenInfluence, ksInfluence, recallAtFprInfluence } from "../../../classification/threshold-influence.ts";
import { type MetricDefinition, type MetricFamily, ZERO_TO_ONE } from "../../../core/metric-definition.ts";
import { undefinedMetric } from "../../../core/metric-value.ts";
import type { ScoreBins } from "../../../sketches/score-bins.ts";
import type { BinarySource } from "../source.ts";

const FACTS = { unit: "score", range: ZERO_TO_ONE, better: "higher", needsLabels: true } as const;

/** By the bins that they were read from, so that a report sweeps once for all four. */
const swept = new WeakMap<ScoreBins, ReturnType<typeof curveMetrics>>();

function curve(source: BinarySource): ReturnType<typeof curveMetrics> {
  const bins = source.bins();
  const found = swept.get(bins) ?? curveMetrics(bins);
  swept.set(bins, found);
  return found;
}

export const auc: MetricDefinition<BinarySource> = {
  ...FACTS,
  title: "AUC",
  interval: "DeLong",
  compute: (source) => source.auc(),
  inference: { basis: "scores", influence: aucInfluence },
};

/** The Gini coefficient, 2 AUC - 1. */
export const gini: MetricDefinition<BinarySource> = {
  ...FACTS,
  title: "Gini",
  range: [-1, 1],
  interval: "DeLong",
  compute(source) {
    const found = source.auc();
    if (found.value === null) return found;
    const { value, low, high, errorBound = 0 } = found;
    const interval = low === undefined || high === undefined ? {} : { low: 2 * low - 1, high: 2 * high - 1 };
    return { value: 2 * value - 1, ...interval, errorBound: 2 * errorBound };
  },
  inference: {
    basis: "scores",
    influence(cases) {
      const found = aucInfluence(cases);
      if (found.value === null) return found;
      return { ...found, value: 2 * found.value - 1, effects: found.effects.map((effect) => 2 * effect) };
    },
  },
};

export const averagePrecision: MetricDefinition<BinarySource> = {
  ...FACTS,
  title: "average precision",
  interval: "jackknife",
  compute: (source) => curve(source).averagePrecision,
  inference: { basis: "scores", influence: (cases) => precisionAreaInfluence(cases, 0) },
};

export const prAuc: MetricDefinition<BinarySource> = {
  ...FACTS,
  title: "PR AUC",
  interval: "jackknife",
  compute: (source) => curve(source).prAuc,
  inference: { basis: "scores", influence: (cases) => precisionAreaInfluence(cases, 0.5) },
};

export const breakEven: MetricDefinition<BinarySource> = {
  ...FACTS,
  title: "break even",
  interval: "delta method",
  compute: (source) => curve(source).breakEven,
  inference: { basis: "scores", influence: breakEvenInfluence, isProportion: true },
};

export const ks: MetricDefinition<BinarySource> = {
  ...FACTS,
  title: "KS",
  interval: "delta method",
  compute: (source) => curve(source).ks,
  inference: { basis: "scores", influence: ksInfluence },
};

/**
 * The highest recall at any threshold whose false positive rate is at most F, with no interpolation.
 * @example labels 0, 1, 0, 1 at scores 0.2, 0.6, 0.7, 0.9 give 0.5 for an F under 0.5, and 1 from there on
 */
export const recallAtFpr: MetricFamily<BinarySource> = {
  parameter: { symbol: "F", rule: "a false positive rate above 0 and below 1", example: "0.01" },
  parse(text) {
    const limit = Number(text);
    if (!(limit > 0 && limit < 1) || text !== text.trim()) return undefined;
    return {
      ...FACTS,
      title: `recall at ${Number((100 * limit).toPrecision(12))}% FPR`,
      unit: "share",
      interval: "delta method",
      compute(source) {
        const bins = source.bins();
        const { positive, negative } = classWeights(bins);
        if (positive > 0 && negative > 0) return { value: pointAtFpr(bins, limit).tpr };
        return undefinedMetric(positive + negative > 0 ? "one-class" : "no-labels");
      },
      inference: { basis: "scores", influence: (cases) => recallAtFprInfluence(cases, limit), isProportion: true },
    };
  },
};
