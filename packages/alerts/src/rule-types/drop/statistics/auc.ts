// The quick path for AUC, which is the metric of most default rules.
import type { ScoreBins, Summary } from "@rocwatch/metrics";
import {
  binWeights,
  type Cases,
  chooseEdges,
  effectiveSize,
  needsMoreEdges,
  placements,
  taskDefinition,
} from "@rocwatch/metrics/internal";
import { awayFromBounds } from "./scale.ts";
import { type Estimator, labelTotals, MIN_PER_CLASS, samplingVariance } from "./test-statistic.ts";

/** The layout: the number of labels, each class's weight and squared weight, and then each class's bins. Positives come first. */
const HEAD = 5;

function sizesOf(stats: Float64Array): [number, number] {
  return [effectiveSize(stats[1] ?? 0, stats[2] ?? 0), effectiveSize(stats[3] ?? 0, stats[4] ?? 0)];
}

function placementsOf(stats: Float64Array) {
  const middle = (stats.length + HEAD) / 2;
  const isEnough = Math.min(...sizesOf(stats)) >= MIN_PER_CLASS;
  return isEnough ? placements(stats.subarray(HEAD, middle), stats.subarray(middle)) : null;
}

function scoresOf(summary: Summary): ScoreBins {
  const outputs = taskDefinition(summary.task).outputs(summary);
  if (outputs instanceof Map) throw new TypeError(`a ${summary.task} summary has no scores to rank`);
  return outputs;
}

/** `casesOf` is used only for the total weight of each class. */
export function aucEstimator(casesOf: (summary: Summary) => Cases): Estimator {
  return {
    binsScores: true,
    variance: samplingVariance,
    extractor(summaries, reference) {
      // A summary builds its bins on every call, and `extract` is about to need the same ones.
      const built = new WeakMap<Summary, ScoreBins>();
      const binsOf = (some: Summary[]): ScoreBins[] =>
        some.flatMap((one) => built.set(one, scoresOf(one)).get(one) ?? []);
      const edges = chooseEdges(binsOf(summaries), reference && binsOf([reference]));
      const middle = HEAD + edges.length + 1;
      return {
        extract(summary) {
          // Single precision, since a live version keeps about 200 of these in memory.
          const stats = new Float32Array(middle + edges.length + 1);
          const [negative = [0, 0], positive = [0, 0]] = labelTotals(casesOf(summary));
          stats.set([summary.labelled, ...positive, ...negative]);
          binWeights(
            built.get(summary) ?? scoresOf(summary),
            edges,
            stats.subarray(HEAD, middle),
            stats.subarray(middle),
          );
          built.delete(summary);
          return stats;
        },
        fits: (newer) => !needsMoreEdges(edges, binsOf(newer)),
      };
    },
    pointEstimate: (stats) => placementsOf(stats)?.auc ?? Number.NaN,
    read(stats) {
      const found = placementsOf(stats);
      if (!found) return null;
      const sizes = sizesOf(stats);
      const value = found.auc === 1 ? awayFromBounds(1, Math.min(...sizes)) : found.auc;
      const slope = 1 / (value * (1 - value) || 1);
      // Perfectly separated classes show no variance. This floor is far below the variance of any classes that overlap.
      const floor = (value * (1 - value)) ** 2;
      const spreads = [found.positiveVariance, found.negativeVariance].map(
        (variance) => Math.max(variance, floor) * slope ** 2,
      );
      return { value, labelled: stats[0] ?? 0, sizes, spreads };
    },
  };
}
