import type { ThresholdCounts } from "./counts-by-threshold.ts";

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
export function rocCurve(counts: readonly ThresholdCounts[]): RocPoint[] {
  const { tp: positive = 0, fp: negative = 0 } = counts.at(-1) ?? {};
  if (positive === 0 || negative === 0) return [];
  const points = counts.map(({ threshold, tp, fp }) => ({ threshold, fpr: fp / negative, tpr: tp / positive }));
  return [{ threshold: null, fpr: 0, tpr: 0 }, ...points];
}

/** From recall 0 at precision 1: scikit-learn's `precision_recall_curve`, reversed. Empty without positives. */
export function prCurve(counts: readonly ThresholdCounts[]): PrPoint[] {
  const positive = counts.at(-1)?.tp ?? 0;
  if (positive === 0) return [];
  const points = counts.map(({ threshold, tp, fp }) => ({
    threshold,
    recall: tp / positive,
    precision: tp / (tp + fp),
  }));
  return [{ threshold: null, recall: 0, precision: 1 }, ...points];
}
