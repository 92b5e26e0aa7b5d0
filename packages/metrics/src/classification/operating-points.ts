// Points of a curve that are chosen by a condition, and not by a threshold. Each takes O(n).
import { classWeights, sweep, type ThresholdSource } from "./counts-by-threshold.ts";

/**
 * The last point of the ROC curve whose false positive rate is at most `limit`, with no interpolation.
 * Its threshold is Infinity if no score can be decided positive. Needs both classes.
 */
export function pointAtFpr(source: ThresholdSource, limit: number): { threshold: number; fpr: number; tpr: number } {
  const { positive, negative } = classWeights(source);
  const point = { threshold: Number.POSITIVE_INFINITY, fpr: 0, tpr: 0 };
  sweep(source, ({ threshold, tp, fp }) => {
    if (fp / negative > limit) return;
    point.threshold = threshold;
    point.fpr = fp / negative;
    point.tpr = tp / positive;
  });
  return point;
}

/** The positive weight among the highest scores that together weigh `weight`. A tie at the edge is split evenly. */
export function hitsInTop(
  source: ThresholdSource,
  weight: number,
): { hits: number; threshold: number; shareOfTie: number } {
  const top = { hits: 0, threshold: Number.POSITIVE_INFINITY, shareOfTie: 0 };
  let above = 0;
  sweep(source, ({ threshold, tp, fp }) => {
    if (above >= weight) return;
    top.threshold = threshold;
    top.shareOfTie = Math.min((weight - above) / (tp + fp - above), 1);
    top.hits += top.shareOfTie * (tp - top.hits);
    above = tp + fp;
  });
  return top;
}
