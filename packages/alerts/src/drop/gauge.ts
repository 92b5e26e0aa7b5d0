import { BinarySummary, MulticlassSummary, RegressionSummary, type Summary, type Task } from "@rocwatch/metrics";
import { accuracySums, effectiveSize, placements, squaredErrorSums, weightedMean } from "@rocwatch/metrics/internal";
import { binWeights, chooseEdges } from "./score-edges.ts";

/** The little of a bucket that the test needs. Slices add up element by element, and the first element counts labels. */
export type Slice = Float64Array;

/** A metric over some labels. Its sampling variance, on the gauge's scale, is the sum of each spread over its size. */
export interface Reading {
  value: number;
  labelled: number;
  sizes: number[];
  spreads: number[];
}

/** How the drop rule measures one task's headline metric. */
export interface Gauge {
  /** Slices of one call add up with each other, but not with those of another call. */
  slice(summaries: Summary[]): Slice[];
  /** Null with too few labels to say anything. */
  read(slice: Slice): Reading | null;
  /** Higher is better, and noise is close to normal. */
  scale(value: number): number;
  /** The value that is worse than `value` by this share of the least drop worth an alert. */
  worsen(value: number, share: number): number;
  /** Whether a few samples can dominate the metric, so that a window's own spread has to count. */
  heavyTailed: boolean;
}

const MIN_PER_CLASS = 10 - 1e-9;
const MIN_LABELS = 2 * MIN_PER_CLASS;
const MIN_DROP = 0.02;
const MIN_RISE = 0.1;

/** A perfect score has no finite logit, so it is read as half a mistake. */
const imperfect = (share: number, size: number): number => Math.min(Math.max(share, 0.5 / size), 1 - 0.5 / size);

const shares = {
  scale(value: number): number {
    const inside = imperfect(value, 1e6);
    return Math.log(inside / (1 - inside));
  },
  worsen: (value: number, share: number): number => value - share * MIN_DROP,
  heavyTailed: false,
};

const auc: Gauge = {
  ...shares,
  slice(summaries) {
    const binary = summaries.filter((summary) => summary instanceof BinarySummary);
    const bins = binary.map((summary) => summary.bins());
    const edges = chooseEdges(bins);
    return binary.map(({ labelled, positive, negative }, i) => {
      const slice = new Float64Array(5 + 2 * (edges.length + 1));
      slice.set([labelled, positive.weight, positive.squaredWeight, negative.weight, negative.squaredWeight]);
      if (bins[i]) binWeights(bins[i], edges, slice.subarray(5, 6 + edges.length), slice.subarray(6 + edges.length));
      return slice;
    });
  },
  read(slice) {
    const [labelled = 0, positive = 0, positiveSquares = 0, negative = 0, negativeSquares = 0] = slice;
    const sizes = [effectiveSize(positive, positiveSquares), effectiveSize(negative, negativeSquares)];
    const middle = (slice.length + 5) / 2;
    const found = Math.min(...sizes) >= MIN_PER_CLASS && placements(slice.subarray(5, middle), slice.subarray(middle));
    if (!found) return null;
    const value = found.auc === 1 ? imperfect(1, Math.min(...sizes)) : found.auc;
    const slope = 1 / (value * (1 - value) || 1);
    // Classes that never overlap show no variance. The floor is far below that of any model whose classes do.
    const floor = (value * (1 - value)) ** 2;
    const spreads = [found.positiveVariance, found.negativeVariance].map(
      (variance) => Math.max(variance, floor) * slope ** 2,
    );
    return { value, labelled, sizes, spreads };
  },
};

const accuracy: Gauge = {
  ...shares,
  slice: (summaries) =>
    summaries
      .filter((summary) => summary instanceof MulticlassSummary)
      .map((summary) => {
        const { correct, weight, squaredWeight } = accuracySums(summary);
        return Float64Array.of(summary.labelled, correct, weight, squaredWeight);
      }),
  read([labelled = 0, correct = 0, weight = 0, squaredWeight = 0]) {
    const size = effectiveSize(weight, squaredWeight);
    if (size < MIN_LABELS) return null;
    const value = imperfect(correct / weight, size);
    return { value, labelled, sizes: [size], spreads: [1 / (value * (1 - value))] };
  },
};

const rmse: Gauge = {
  scale: (value) => -Math.log(Math.max(value, Number.MIN_VALUE)),
  worsen: (value, share) => value * (1 + share * MIN_RISE),
  heavyTailed: true,
  slice: (summaries) =>
    summaries
      .filter((summary) => summary instanceof RegressionSummary)
      .map((summary) => {
        const { w, w2, wx, w2x, w2x2 } = squaredErrorSums(summary);
        return Float64Array.of(summary.labelled, w, w2, wx, w2x, w2x2);
      }),
  read([labelled = 0, w = 0, w2 = 0, wx = 0, w2x = 0, w2x2 = 0]) {
    const size = effectiveSize(w, w2);
    if (size < MIN_LABELS) return null;
    const { mean, variance } = weightedMean({ w, w2, wx, w2x, w2x2 });
    const spread = ((variance ?? 0) * size) / (2 * mean) ** 2 || 0;
    return { value: Math.sqrt(mean), labelled, sizes: [size], spreads: [spread] };
  },
};

export const GAUGES: Record<Task, Gauge> = { binary: auc, multiclass: accuracy, regression: rmse };

/** The sampling variance that a window of this size would have if the model behaved as in `like`. */
export function samplingVariance({ sizes }: Reading, { spreads }: Reading): number {
  return spreads.reduce((sum, spread, i) => sum + spread / (sizes[i] ?? 1), 0);
}
