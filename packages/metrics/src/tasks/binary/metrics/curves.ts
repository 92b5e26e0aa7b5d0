// The metrics that depend only on the order of a binary model's scores.
import { curveMetrics } from "../../../classification/curve-metrics.ts";
import { aucInfluence, averagePrecisionInfluence } from "../../../classification/score-influence.ts";
import { type MetricDefinition, ZERO_TO_ONE } from "../../../core/metric-definition.ts";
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

export const averagePrecision: MetricDefinition<BinarySource> = {
  ...FACTS,
  title: "average precision",
  interval: "jackknife",
  compute: (source) => curve(source).averagePrecision,
  inference: { basis: "scores", influence: averagePrecisionInfluence },
};

export const prAuc: MetricDefinition<BinarySource> = {
  ...FACTS,
  title: "PR AUC",
  compute: (source) => curve(source).prAuc,
};

export const breakEven: MetricDefinition<BinarySource> = {
  ...FACTS,
  title: "break even",
  compute: (source) => curve(source).breakEven,
};

export const ks: MetricDefinition<BinarySource> = { ...FACTS, title: "KS", compute: (source) => curve(source).ks };
