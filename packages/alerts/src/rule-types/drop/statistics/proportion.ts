import { MulticlassSummary, type Summary } from "@rocwatch/metrics";
import { accuracySums, effectiveSize, taskDefinition } from "@rocwatch/metrics/internal";
import { awayFromBounds, MIN_LABELS, samplingVariance, shareScale, type TestStatistic } from "./test-statistic.ts";

/** The weight of the hits, and the weight and squared weight of all that they are a share of. */
function sums(summary: Summary, metric: string, name: string | null): number[] {
  if (summary instanceof MulticlassSummary && name === null) {
    const { correct, weight, squaredWeight } = accuracySums(summary);
    return [correct, weight, squaredWeight];
  }
  const tally = taskDefinition(summary.task).classes?.tally(summary, name ?? "positive");
  if (!tally) return [0, 0, 0];
  const { tp, fp, fn, tn, sizes } = tally;
  const over = (own: number, rest: number): number[] => [
    own + rest,
    (own && (own * (tp + fn)) / sizes.positive) + (rest && (rest * (fp + tn)) / sizes.negative),
  ];
  if (metric === "accuracy") return [tp + tn, ...over(tp + fn, fp + tn)];
  return [tp, ...over(metric === "precision" ? tp : tp + fn, metric === "recall" ? 0 : fp)];
}

const logit = (share: number): number => Math.log(share / (1 - share));

/** Accuracy, precision, recall or F1. F1 is 2J / (1 + J) of the share J = tp / (tp + fp + fn), and has its logit plus a constant. */
export function rateGauge(metric: string, name: string | null, minDrop?: number): TestStatistic {
  const toValue = (share: number): number => (metric === "f1" ? (2 * share) / (1 + share) : share);
  const toShare = (value: number): number => (metric === "f1" ? value / (2 - value) : value);
  return {
    ...shareScale(minDrop),
    slicer: () => ({ slice: (summary) => Float64Array.of(summary.labelled, ...sums(summary, metric, name)) }),
    read([labelled = 0, hits = 0, weight = 0, squaredWeight = 0]) {
      const size = effectiveSize(weight, squaredWeight);
      if (size < MIN_LABELS) return null;
      const share = awayFromBounds(hits / weight, size);
      return { value: toValue(share), labelled, sizes: [size], spreads: [1 / (share * (1 - share))] };
    },
    /** The logit overstates a few hits out of few. This is the variance at which it agrees with the likelihood ratio. */
    variance(window, like) {
      const [seen, expected] = [toShare(window.value), toShare(like.value)];
      const divergence = seen * Math.log(seen / expected) + (1 - seen) * Math.log((1 - seen) / (1 - expected));
      const agreeing =
        divergence > 1e-9 ? (logit(seen) - logit(expected)) ** 2 / (2 * (window.sizes[0] ?? 1) * divergence) : 0;
      return Math.max(samplingVariance(window, like), agreeing);
    },
  };
}
