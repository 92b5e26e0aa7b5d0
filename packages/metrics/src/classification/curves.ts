import { classWeights, sweep, type ThresholdSource } from "./counts-by-threshold.ts";

/** `threshold` is null at the end of a curve where nothing is decided positive. */
export interface RocPoint {
  threshold: number | null;
  fpr: number;
  tpr: number;
}

export interface PrPoint {
  threshold: number | null;
  recall: number;
  precision: number;
}

/** From (0, 0) to (1, 1), as scikit-learn's `roc_curve(drop_intermediate=False)`. Empty without both classes. */
export function rocCurve(ranking: ThresholdSource): RocPoint[] {
  const { positive, negative } = classWeights(ranking);
  if (positive === 0 || negative === 0) return [];
  const points: RocPoint[] = [{ threshold: null, fpr: 0, tpr: 0 }];
  sweep(ranking, ({ threshold, tp, fp, fn, tn }) =>
    points.push({ threshold, fpr: fp / (fp + tn), tpr: tp / (tp + fn) }),
  );
  return points;
}

/** Precision and recall at each threshold, highest first. Empty without positives. */
export function precisionRecallByThreshold(ranking: ThresholdSource): (PrPoint & { threshold: number })[] {
  const points: (PrPoint & { threshold: number })[] = [];
  if (classWeights(ranking).positive === 0) return points;
  sweep(ranking, ({ threshold, tp, fp, fn }) =>
    points.push({ threshold, recall: tp / (tp + fn), precision: tp / (tp + fp) }),
  );
  return points;
}

/** From recall 0 at precision 1: scikit-learn's `precision_recall_curve`, reversed. Empty without positives. */
export function prCurve(ranking: ThresholdSource): PrPoint[] {
  const points = precisionRecallByThreshold(ranking);
  return points.length > 0 ? [{ threshold: null, recall: 0, precision: 1 }, ...points] : [];
}
