import type { Summary } from "@rocwatch/metrics";
import { type Cases, squaredWeightAt } from "@rocwatch/metrics/internal";
import { BASELINE } from "@rocwatch/monitor";
import type { TestScale } from "./scale.ts";

/**
 * The sums that the test needs from one bucket. They add up element by element, and the first element counts labels.
 * Baselines keep them, so each statistic's layout is part of the store format.
 */
export type SufficientStats = Float64Array | Float32Array;

/** A metric over some labels. Part of the store format. */
export interface Estimate {
  value: number;
  labelled: number;
  /** The effective size of each group of samples that is drawn independently, such as each class. */
  sizes: number[];
  /** The variance that one sample of each group contributes, on the test scale. */
  spreads: number[];
  /** Further squared error on the test scale, which does not shrink as 1 / size. */
  squaredBias?: number;
}

/** The statistics from one extractor can be added to each other, but not to those from another. */
export interface StatsExtractor {
  extract(summary: Summary): SufficientStats;
  /** False when these consecutive summaries need a new extractor. */
  fits?(summaries: Summary[]): boolean;
}

/** How a metric is estimated from sums. */
export interface Estimator {
  /** Whether the extractor puts scores into bins. It chooses them from `reference`, if that is given. */
  binsScores?: boolean;
  extractor(summaries: Summary[], reference?: Summary): StatsExtractor;
  /** Null with too few labels to say anything. */
  read(stats: Float64Array): Estimate | null;
  /** The value alone, or NaN, where that is quicker than `read`. It may be given even with too few labels. */
  pointEstimate?(stats: Float64Array): number;
  /** The window's sampling variance under the null hypothesis that the model behaves as `expected`. */
  variance(window: Estimate, expected: Estimate): number;
}

/** How the drop rule measures one metric. */
export interface TestStatistic extends Estimator, TestScale {
  /** Whether a window is worse only because of a few extreme samples. */
  restsOnOutliers?(window: Estimate, expected: Estimate): boolean;
}

export const MIN_PER_CLASS = 10 - 1e-9;
export const MIN_LABELS = 2 * MIN_PER_CLASS;

/** Null with too few labels for a baseline. */
export function readEnough({ read }: Estimator, stats: Float64Array): Estimate | null {
  return (stats[0] ?? 0) >= BASELINE.leastLabels ? read(stats) : null;
}

/** The weighted mean of two estimates on the test scale, with the weighted mean of their variances. */
export function blend({ scale, unscale }: TestScale, a: Estimate, b: Estimate, weightOfA: number): Estimate {
  const mean = (ofA: number, ofB: number): number => weightOfA * ofA + (1 - weightOfA) * ofB;
  const harmonicMean = (ofA: number, ofB: number): number => 1 / mean(1 / ofA, 1 / ofB);
  return {
    value: unscale(mean(scale(a.value), scale(b.value))),
    labelled: harmonicMean(a.labelled, b.labelled),
    sizes: a.sizes.map((size, i) => harmonicMean(size, b.sizes[i] ?? size)),
    spreads: a.spreads.map((spread, i) => mean(spread, b.spreads[i] ?? spread)),
  };
}

/** The sampling variance that a window of this size would have if the model behaved as in the second estimate. */
export function samplingVariance({ sizes }: Estimate, { spreads }: Estimate): number {
  return spreads.reduce((sum, spread, i) => sum + spread / (sizes[i] ?? 1), 0);
}

/** For a metric that a few samples can dominate, so that the window's own variance has to count too. */
export function largerVariance(window: Estimate, expected: Estimate): number {
  return Math.max(samplingVariance(window, expected), samplingVariance(window, window)) + (window.squaredBias ?? 0);
}

/** The total weight and squared weight of each label. */
export function labelTotals(cases: Cases): [weight: number, squaredWeight: number][] {
  const totals: [number, number][] = [];
  for (let row = 0; row < cases.labels.length; row++) {
    const label = cases.labels[row] ?? 0;
    const [weight, squared] = totals[label] ?? [0, 0];
    totals[label] = [weight + (cases.weights[row] ?? 0), squared + squaredWeightAt(cases, row)];
  }
  return totals;
}
