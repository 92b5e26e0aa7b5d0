import type { ScoreBins, Summary } from "@rocwatch/metrics";
import {
  allScores,
  binWeights,
  type CalibratedInference,
  effectiveSize,
  quantileEdges,
} from "@rocwatch/metrics/internal";
import { awayFromBounds, type TestScale } from "./scale.ts";
import { type Estimator, largerVariance, MIN_LABELS } from "./test-statistic.ts";

const BINS = 100;
/** The layout: the number of predictions, their weight and squared weight, and then the weight in each bin. */
const HEAD = 3;

/** The probability of a positive in each bin of scores. It is kept with the baseline. Part of the store format. */
export interface BinnedCalibration {
  edges: number[];
  chances: number[];
}

/** The bins are quantiles of `scores`, and each gets the mean calibrated probability of the scores in it. */
export function binCalibration(scores: ScoreBins, chance: (score: number) => number): BinnedCalibration {
  const edges = quantileEdges([scores], BINS);
  const [hits, weights] = [new Float64Array(edges.length + 1), new Float64Array(edges.length + 1)];
  const positive = scores.positive.map((weight, i) => weight * chance(scores.scores[i] ?? 0));
  binWeights({ ...scores, positive }, edges, hits, weights);
  return { edges, chances: Array.from(hits, (hit, i) => (weights[i] ? hit / weights[i] : chance(edges[i] ?? 0))) };
}

/** For an estimate, from 0 to 1, that needs no labels. */
export function calibratedEstimator(
  inference: CalibratedInference<Summary>,
  { edges, chances }: BinnedCalibration,
  { slope }: TestScale,
): Estimator {
  return {
    variance: largerVariance,
    extractor: () => ({
      extract(summary) {
        const stats = new Float32Array(HEAD + chances.length);
        const [scores, { weight, squaredWeight }] = [allScores(summary), inference.weights(summary)];
        stats.set([summary.predictions, weight, squaredWeight]);
        if (scores) binWeights(scores, edges, stats.subarray(HEAD), new Float64Array(chances.length));
        return stats;
      },
    }),
    read(stats) {
      const [labelled = 0, weight = 0, squaredWeight = 0] = stats;
      const size = effectiveSize(weight, squaredWeight);
      const shares = stats.subarray(HEAD).map((inBin) => inBin / weight);
      const found = size >= MIN_LABELS && inference.influence(shares, chances);
      if (!found) return null;
      const value = awayFromBounds(found.value, 1e6);
      return { value, labelled, sizes: [size], spreads: [found.variance * slope(value) ** 2] };
    },
  };
}
