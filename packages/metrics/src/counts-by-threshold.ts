import { at } from "./at.ts";
import type { Confusion } from "./confusion.ts";
import { type ScoreBins, total } from "./score-bins.ts";

/** The matrix when every `score >= threshold` is decided positive. */
export interface ThresholdCounts extends Confusion {
  threshold: number;
}

/** The one sweep behind all curves: an entry per labelled bin, highest threshold first. Ties move together. O(n). */
export function countsByThreshold({ scores, positive, negative }: ScoreBins): ThresholdCounts[] {
  const counts: ThresholdCounts[] = [];
  // Both directions are summed, not subtracted from a total, so that an empty cell is exactly 0.
  let [fn, tn] = [0, 0];
  const weights: number[] = [];
  for (let bin = 0; bin < scores.length; bin++) {
    if (at(positive, bin) === 0 && at(negative, bin) === 0) continue;
    counts.push({ threshold: at(scores, bin), tp: 0, fp: 0, fn, tn });
    weights.push(at(negative, bin), at(positive, bin));
    fn += at(positive, bin);
    tn += at(negative, bin);
  }
  let [tp, fp] = [0, 0];
  for (const entry of counts.reverse()) {
    tp += weights.pop() ?? 0;
    fp += weights.pop() ?? 0;
    entry.tp = tp;
    entry.fp = fp;
  }
  return counts;
}

/** The matrix at any threshold. On a grid, a bin that the threshold falls inside counts as below it. */
export function confusionAt(bins: ScoreBins, threshold: number): Confusion {
  const split = bins.scores.findLastIndex((score) => score < threshold) + 1;
  const [tp, fp] = [total(bins.positive.subarray(split)), total(bins.negative.subarray(split))];
  return { tp, fp, fn: total(bins.positive.subarray(0, split)), tn: total(bins.negative.subarray(0, split)) };
}
