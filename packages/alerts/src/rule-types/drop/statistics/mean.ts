import type { Summary } from "@rocwatch/metrics";
import {
  type Cases,
  effectiveSize,
  type GroupedInference,
  type MeanSums,
  squaredWeightAt,
  type Term,
  weightedMean,
} from "@rocwatch/metrics/internal";
import type { TestScale } from "./scale.ts";
import { type Estimator, largerVariance, MIN_LABELS } from "./test-statistic.ts";

/** All are zero where the metric is undefined, as log loss is for scores that are not probabilities. */
export function termSums(cases: Cases, term: Term, { influence }: GroupedInference): MeanSums {
  const sums = { w: 0, w2: 0, wx: 0, w2x: 0, w2x2: 0 };
  if (influence(cases).value === null) return sums;
  for (let row = 0; row < cases.labels.length; row++) {
    const x = term(cases.labels[row] ?? 0, cases.decisions[row] ?? 0, cases.outputs[row] ?? 0);
    if (x === undefined) continue;
    const [w, w2] = [cases.weights[row] ?? 0, squaredWeightAt(cases, row)];
    sums.w += w;
    sums.w2 += w2;
    sums.wx += w * x;
    sums.w2x += w2 * x;
    sums.w2x2 += w2 * x * x;
  }
  return sums;
}

/** For a weighted mean, or the square root of one. */
export function meanEstimator(sumsOf: (summary: Summary) => MeanSums, { slope }: TestScale, isRoot = false): Estimator {
  return {
    variance: largerVariance,
    extractor: () => ({
      extract(summary) {
        const { w, w2, wx, w2x, w2x2 } = sumsOf(summary);
        return Float64Array.of(summary.labelled, w, w2, wx, w2x, w2x2);
      },
    }),
    read([labelled = 0, w = 0, w2 = 0, wx = 0, w2x = 0, w2x2 = 0]) {
      const size = effectiveSize(w, w2);
      if (size < MIN_LABELS) return null;
      const { mean, variance } = weightedMean({ w, w2, wx, w2x, w2x2 });
      const value = isRoot ? mean ** 0.5 : mean;
      const spread = (variance ?? 0) * size * (slope(value) / (isRoot ? 2 * value : 1)) ** 2 || 0;
      return { value, labelled, sizes: [size], spreads: [spread] };
    },
  };
}
