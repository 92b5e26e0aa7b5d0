import {
  classWeights,
  countsByThreshold,
  sweep,
  type ThresholdCounts,
  type ThresholdSource,
} from "./counts-by-threshold.ts";

/** The counts at no more than `limit` thresholds, with both ends, evenly spread along the ROC curve. */
export function thinCounts(ranking: ThresholdSource, limit = Number.POSITIVE_INFINITY): ThresholdCounts[] {
  if (("scores" in ranking ? ranking.scores : ranking).length <= limit) return countsByThreshold(ranking);
  const { positive, negative } = classWeights(ranking);
  const kept: ThresholdCounts[] = [];
  let previous = -1;
  let last: ThresholdCounts | undefined;
  sweep(ranking, (counts) => {
    const progress = ((positive && counts.tp / positive) + (negative && counts.fp / negative)) / 2;
    const stretch = Math.floor(progress * (limit - 2));
    if (stretch > previous) kept.push({ ...counts });
    last = stretch > previous ? undefined : counts;
    previous = stretch;
  });
  return last ? [...kept, { ...last }] : kept;
}
