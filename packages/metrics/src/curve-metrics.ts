import type { ThresholdCounts } from "./counts-by-threshold.ts";
import { prCurve, rocCurve } from "./curves.ts";
import { type MetricValue, undefinedMetric } from "./metric-value.ts";

type Counts = readonly ThresholdCounts[];

/** The area under the PR curve, given each step's height from the precision at its two ends. */
function prArea(counts: Counts, height: (before: number, after: number) => number): MetricValue {
  const [first, ...points] = prCurve(counts);
  if (!first) return undefinedMetric(counts.length > 0 ? "no-positive-labels" : "no-labels");
  let area = 0;
  let previous = first;
  for (const point of points) {
    area += (point.recall - previous.recall) * height(previous.precision, point.precision);
    previous = point;
  }
  return { value: area };
}

/** Step-wise, as scikit-learn's `average_precision_score`. */
export function averagePrecision(counts: Counts): MetricValue {
  return prArea(counts, (_, after) => after);
}

/** By trapezoids, as scikit-learn's `auc(recall, precision)`. */
export function prAuc(counts: Counts): MetricValue {
  return prArea(counts, (before, after) => (before + after) / 2);
}

/** Precision, and so recall, when as much weight is decided positive as is positive. A tie there is split evenly. */
export function breakEven(counts: Counts): MetricValue {
  const positive = counts.at(-1)?.tp ?? 0;
  let before = { tp: 0, fp: 0 };
  for (const entry of counts) {
    const [start, end] = [before.tp + before.fp, entry.tp + entry.fp];
    if (positive > 0 && end >= positive) {
      return { value: (before.tp + ((entry.tp - before.tp) * (positive - start)) / (end - start)) / positive };
    }
    before = entry;
  }
  return undefinedMetric(counts.length > 0 ? "no-positive-labels" : "no-labels");
}

/** The Kolmogorov-Smirnov distance between the two classes' scores. */
export function ksDistance(counts: Counts): MetricValue {
  const points = rocCurve(counts);
  if (points.length === 0) return undefinedMetric(counts.length > 0 ? "one-class" : "no-labels");
  return { value: points.reduce((widest, { tpr, fpr }) => Math.max(widest, Math.abs(tpr - fpr)), 0) };
}
