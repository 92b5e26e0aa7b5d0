import { BinarySummary, type ScoreBins, type Summary } from "@rocwatch/metrics";
import { binWeights, chooseEdges, effectiveSize, needsMoreEdges, placements } from "@rocwatch/metrics/internal";
import { awayFromBounds, MIN_PER_CLASS, samplingVariance, shareScale, type TestStatistic } from "./test-statistic.ts";

/** A slice is the labels, each class's weight and squared weight, and then each class's bins. Part of the store format. */
const HEAD = 5;

function sizesOf(slice: Float64Array): [number, number] {
  return [effectiveSize(slice[1] ?? 0, slice[2] ?? 0), effectiveSize(slice[3] ?? 0, slice[4] ?? 0)];
}

export function aucGauge(minDrop?: number): TestStatistic {
  return {
    ...shareScale(minDrop),
    variance: samplingVariance,
    slicer(summaries, guide) {
      // A summary builds its bins afresh each time, and these are about to be sliced too.
      const built = new WeakMap<Summary, ScoreBins>();
      const binsOf = (some: Summary[]): ScoreBins[] =>
        some.flatMap((one) => (one instanceof BinarySummary ? (built.set(one, one.bins()).get(one) ?? []) : []));
      const edges = chooseEdges(binsOf(summaries), guide && binsOf([guide]));
      const middle = HEAD + edges.length + 1;
      return {
        slice(summary) {
          // Single precision, since a live version keeps some 200 of these in memory.
          const slice = new Float32Array(middle + edges.length + 1);
          if (!(summary instanceof BinarySummary)) return slice;
          const { labelled, positive, negative } = summary;
          slice.set([labelled, positive.weight, positive.squaredWeight, negative.weight, negative.squaredWeight]);
          binWeights(built.get(summary) ?? summary.bins(), edges, slice.subarray(HEAD, middle), slice.subarray(middle));
          built.delete(summary);
          return slice;
        },
        suits: (newer) => !needsMoreEdges(edges, binsOf(newer)),
      };
    },
    pointEstimate(slice) {
      if (Math.min(...sizesOf(slice)) < MIN_PER_CLASS) return Number.NaN;
      const bins = (slice.length - HEAD) >> 1;
      let wins = 0;
      let below = 0;
      for (let i = HEAD; i < HEAD + bins; i++) {
        const negative = slice[i + bins] ?? 0;
        wins += (slice[i] ?? 0) * (below + negative / 2);
        below += negative;
      }
      return wins / (below * (slice[1] ?? 0));
    },
    read(slice) {
      const sizes = sizesOf(slice);
      const middle = (slice.length + HEAD) / 2;
      const found =
        Math.min(...sizes) >= MIN_PER_CLASS && placements(slice.subarray(HEAD, middle), slice.subarray(middle));
      if (!found) return null;
      const value = found.auc === 1 ? awayFromBounds(1, Math.min(...sizes)) : found.auc;
      const slope = 1 / (value * (1 - value) || 1);
      // Classes that never overlap show no variance. The floor is far below that of any model whose classes do.
      const floor = (value * (1 - value)) ** 2;
      const spreads = [found.positiveVariance, found.negativeVariance].map(
        (variance) => Math.max(variance, floor) * slope ** 2,
      );
      return { value, labelled: slice[0] ?? 0, sizes, spreads };
    },
  };
}
