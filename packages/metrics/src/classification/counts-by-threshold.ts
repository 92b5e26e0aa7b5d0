import type { Confusion } from "../core/confusion.ts";
import { countBelow, type ScoreBins, total } from "../sketches/score-bins.ts";

/** The matrix when every `score >= threshold` is decided positive. */
export interface ThresholdCounts extends Confusion {
  threshold: number;
}

/** What curves and thresholds are computed from: bins, or the counts that `countsByThreshold` made of them. */
export type ThresholdSource = ScoreBins | readonly ThresholdCounts[];

/** The earlier name of `ThresholdSource`. */
export type Ranking = ThresholdSource;

/**
 * The one sweep behind all curves: visits each labelled score, highest first. Ties move together. O(n).
 * `visit` may be handed the same object every time, so it must copy what it keeps.
 */
export function sweep(ranking: ThresholdSource, visit: (counts: Readonly<ThresholdCounts>) => void): void {
  if (!("scores" in ranking)) {
    for (const counts of ranking) visit(counts);
    return;
  }
  const { scores, positive, negative } = ranking;
  const { positive: positives, negative: negatives } = classWeights(ranking);
  const counts = { threshold: Number.NaN, tp: 0, fp: 0, fn: positives, tn: negatives };
  for (let bin = scores.length - 1; bin >= 0; bin--) {
    const p = positive[bin] ?? 0;
    const n = negative[bin] ?? 0;
    if (p === 0 && n === 0) continue;
    counts.threshold = scores[bin] ?? 0;
    counts.tp += p;
    counts.fp += n;
    counts.fn = positives - counts.tp;
    counts.tn = negatives - counts.fp;
    visit(counts);
  }
}

export function countsByThreshold(ranking: ThresholdSource): ThresholdCounts[] {
  const all: ThresholdCounts[] = [];
  sweep(ranking, (counts) => all.push({ ...counts }));
  return all;
}

/** The weight of each class. */
export function classWeights(ranking: ThresholdSource): { positive: number; negative: number } {
  if ("scores" in ranking) {
    // Summed in the order of the sweep, so that a cell that has emptied there is exactly 0.
    const { positive, negative } = ranking;
    let positives = 0;
    let negatives = 0;
    for (let bin = positive.length - 1; bin >= 0; bin--) {
      positives += positive[bin] ?? 0;
      negatives += negative[bin] ?? 0;
    }
    return { positive: positives, negative: negatives };
  }
  const { tp = 0, fp = 0, fn = 0, tn = 0 } = ranking[0] ?? {};
  return { positive: tp + fn, negative: fp + tn };
}

/** The matrix at any threshold. On a grid, a bin that the threshold falls inside counts as below it. */
export function confusionAt(bins: ScoreBins, threshold: number): Confusion {
  const split = countBelow(bins.scores, threshold);
  const [tp, fp] = [total(bins.positive.subarray(split)), total(bins.negative.subarray(split))];
  return { tp, fp, fn: total(bins.positive.subarray(0, split)), tn: total(bins.negative.subarray(0, split)) };
}
