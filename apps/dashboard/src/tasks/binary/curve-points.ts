import type { Confusion, ThresholdCounts } from "@rocwatch/metrics";

export type CurveKind = "roc" | "pr";

export interface CurvePoint {
  x: number;
  y: number;
  /** Missing at the corner where nothing is decided positive. */
  counts?: ThresholdCounts;
}

/** A confusion matrix as a point in ROC or precision-recall space. Undefined if either rate is 0/0. */
export function curvePosition(kind: CurveKind, { tp, fp, fn, tn }: Confusion): CurvePoint | undefined {
  const [x, y] = kind === "roc" ? [fp / (fp + tn), tp / (tp + fn)] : [tp / (tp + fn), tp / (tp + fp)];
  return Number.isNaN(x + y) ? undefined : { x, y };
}

/** The PR curve leaves out its conventional start at precision 1, which no threshold reaches, and the points with no hit yet. */
export function curvePoints(kind: CurveKind, thresholds: ThresholdCounts[]): CurvePoint[] {
  const points = thresholds.flatMap((counts) => {
    const point = curvePosition(kind, counts);
    return point && (kind === "roc" || counts.tp > 0) ? [{ ...point, counts }] : [];
  });
  return kind === "roc" && points.length > 0 ? [{ x: 0, y: 0 }, ...points] : points;
}

/** The highest of the points nearest to `x`. */
export function nearest(points: CurvePoint[], x: number): CurvePoint | undefined {
  return points
    .filter(({ counts }) => counts)
    .toSorted((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x) || b.y - a.y)[0];
}
