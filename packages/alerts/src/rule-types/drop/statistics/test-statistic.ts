import type { Summary } from "@rocwatch/metrics";

/** The little of a bucket that the test needs. StatsCache add up element by element, and the first element counts labels. */
export type SufficientStats = Float64Array | Float32Array;

/** A metric over some labels. Its sampling variance, on the statistic's scale, is the sum of each spread over its size. */
export interface Estimate {
  value: number;
  labelled: number;
  sizes: number[];
  spreads: number[];
}

/** StatsCache of one slicer add up with each other, but not with those of another. */
export interface StatsExtractor {
  slice(summary: Summary): SufficientStats;
  /** False when these consecutive summaries need a new slicer. */
  suits?(summaries: Summary[]): boolean;
}

/** How the drop rule measures one metric. */
export interface TestStatistic {
  /** For these summaries and ones like them. Any bins are laid out by `guide`, if there is one. */
  slicer(summaries: Summary[], guide?: Summary): StatsExtractor;
  /** Null with too few labels to say anything. */
  read(slice: Float64Array): Estimate | null;
  /** The value alone, or NaN, where that is much quicker. */
  pointEstimate?(slice: Float64Array): number;
  /** Higher is better, and noise is close to normal. */
  scale(value: number): number;
  unscale(scaled: number): number;
  /** The value that is worse than `value` by this share of the least drop worth an alert. */
  degrade(value: number, share: number): number;
  /** The sampling variance to hold this window to, if the model behaved as in `like`. */
  variance(window: Estimate, like: Estimate): number;
  /** Whether a window is worse only by a few wild samples. */
  restsOnOutliers?(window: Estimate, like: Estimate): boolean;
}

export const MIN_PER_CLASS = 10 - 1e-9;
export const MIN_LABELS = 2 * MIN_PER_CLASS;

/** The sampling variance that a window of this size would have if the model behaved as in `like`. */
export function samplingVariance({ sizes }: Estimate, { spreads }: Estimate): number {
  return spreads.reduce((sum, spread, i) => sum + spread / (sizes[i] ?? 1), 0);
}

/** A perfect score has no finite logit, so it is read as half a mistake. */
export const awayFromBounds = (share: number, size: number): number =>
  Math.min(Math.max(share, 0.5 / size), 1 - 0.5 / size);

/** For metrics from 0 to 1, which are tested on their logit. */
export function shareScale(minDrop = 0.02): Pick<TestStatistic, "scale" | "unscale" | "degrade"> {
  return {
    scale(value) {
      const inside = awayFromBounds(value, 1e6);
      return Math.log(inside / (1 - inside));
    },
    unscale: (scaled) => 1 / (1 + Math.exp(-scaled)),
    degrade: (value, share) => value - share * minDrop,
  };
}
