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
import { awayFromBounds, logit } from "./scale.ts";
import { type Estimate, type Estimator, labelTotals, MIN_PER_CLASS, samplingVariance } from "./test-statistic.ts";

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

/** The AUC alone. It is computed for every window in every minute, so it allocates nothing. */
function pointEstimate(stats: Float64Array): number {
  const bins = (stats.length - HEAD) / 2;
  let wins = 0;
  let positives = 0;
  let negatives = 0;
  for (let at = HEAD; at < HEAD + bins; at++) {
    const positive = stats[at] ?? 0;
    const negative = stats[at + bins] ?? 0;
    wins += positive * (negatives + negative / 2);
    positives += positive;
    negatives += negative;
  }
  return wins / (positives * negatives);
}

function scoresOf(summary: Summary): ScoreBins {
  const outputs = taskDefinition(summary.task).outputs(summary);
  if (outputs instanceof Map) throw new TypeError(`a ${summary.task} summary has no scores to rank`);
  return outputs;
}

/**
 * The variance of an AUC's logit shrinks as the AUC falls: for normal scores, about as (A (1 - A))^-0.73. Taking it
 * halfway to the window's value keeps the z-score close to normal, even for a window of a hundred labels.
 */
function variance(window: Estimate, expected: Estimate): number {
  const [seen, usual] = [awayFromBounds(window.value, 1e6), awayFromBounds(expected.value, 1e6)];
  const halfway = 1 / (1 + Math.exp(-(logit(seen) + logit(usual)) / 2));
  const ratio = (usual * (1 - usual)) / (halfway * (1 - halfway));
  return samplingVariance(window, expected) * Math.min(ratio, 1) ** 0.73;
}

/** `casesOf` is used only for the total weight of each class. */
export function aucEstimator(casesOf: (summary: Summary) => Cases): Estimator {
  return {
    binsScores: true,
    variance,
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
    pointEstimate,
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
