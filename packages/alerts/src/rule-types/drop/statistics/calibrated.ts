import { BinarySummary, type ScoreBins } from "@rocwatch/metrics";
import { allScores, binWeights, effectiveSize, placements, quantileEdges } from "@rocwatch/metrics/internal";
import { awayFromBounds, MIN_LABELS, samplingVariance, shareScale, type TestStatistic } from "./test-statistic.ts";

const BINS = 100;
/** A slice is the predictions, their weight and squared weight, and then the weight in each bin. */
const HEAD = 3;

/** The chance of a positive in each bin of scores. It is kept with the baseline. Part of the store format. */
export interface Calibration {
  edges: number[];
  chances: number[];
}

/** `scores` says where the bins lie, and each gets the mean chance of the scores in it. */
export function calibrate(scores: ScoreBins, chance: (score: number) => number): Calibration {
  const edges = quantileEdges([scores], BINS);
  const [hits, weights] = [new Float64Array(edges.length + 1), new Float64Array(edges.length + 1)];
  const positive = scores.positive.map((weight, i) => weight * chance(scores.scores[i] ?? 0));
  binWeights({ ...scores, positive }, edges, hits, weights);
  return { edges, chances: Array.from(hits, (hit, i) => (weights[i] ? hit / weights[i] : chance(edges[i] ?? 0))) };
}

export function estimatedAucGauge({ edges, chances }: Calibration, minDrop?: number): TestStatistic {
  return {
    ...shareScale(minDrop),
    variance: (window, like) => Math.max(samplingVariance(window, like), samplingVariance(window, window)),
    slicer: () => ({
      slice(summary) {
        const slice = new Float32Array(HEAD + chances.length);
        const scores = allScores(summary);
        if (!scores || !(summary instanceof BinarySummary)) return slice;
        const parts = [summary.positive, summary.negative, summary.decidedPositive, summary.decidedNegative];
        const total = (field: "weight" | "squaredWeight"): number => parts.reduce((sum, part) => sum + part[field], 0);
        slice.set([summary.predictions, total("weight"), total("squaredWeight")]);
        binWeights(scores, edges, slice.subarray(HEAD), new Float64Array(chances.length));
        return slice;
      },
    }),
    read(slice) {
      const [labelled = 0, weight = 0, squaredWeight = 0] = slice;
      const size = effectiveSize(weight, squaredWeight);
      if (size < MIN_LABELS) return null;
      const positive = slice.subarray(HEAD).map((inBin, i) => (inBin / weight) * (chances[i] ?? 0));
      const negative = slice.subarray(HEAD).map((inBin, i) => (inBin / weight) * (1 - (chances[i] ?? 0)));
      const auc = placements(positive, negative)?.auc;
      if (auc === undefined) return null;
      const value = awayFromBounds(auc, 1e6);
      return {
        value,
        labelled,
        sizes: [size],
        spreads: [influence(positive, negative, auc) / (value * (1 - value)) ** 2],
      };
    },
  };
}

/** The variance of one score's effect on the estimate. It is part positive and part negative, so DeLong's two terms add before squaring. */
function influence(positive: Float64Array, negative: Float64Array, auc: number): number {
  const [positives, negatives] = [positive.reduce((a, b) => a + b), negative.reduce((a, b) => a + b)];
  let [positivesBelow, negativesBelow, variance] = [0, 0, 0];
  positive.forEach((p, i) => {
    const n = negative[i] ?? 0;
    const outranks = (negativesBelow + n / 2) / negatives;
    const outranked = 1 - (positivesBelow + p / 2) / positives;
    if (p + n > 0)
      variance += ((p * (outranks - auc)) / positives + (n * (outranked - auc)) / negatives) ** 2 / (p + n);
    positivesBelow += p;
    negativesBelow += n;
  });
  return variance;
}
