import { RegressionSummary } from "@rocwatch/metrics";
import { absoluteErrorSums, effectiveSize, squaredErrorSums, weightedMean } from "@rocwatch/metrics/internal";
import { MIN_LABELS, samplingVariance, type TestStatistic } from "./test-statistic.ts";

/** RMSE or MAE, which are tested on their logarithm. `minRise` is a share of the baseline. */
export function errorGauge(metric: "rmse" | "mae", minRise = 0.1): TestStatistic {
  const [power, sumsOf] = metric === "rmse" ? [2, squaredErrorSums] : [1, absoluteErrorSums];
  return {
    scale: (value) => -Math.log(Math.max(value, Number.MIN_VALUE)),
    unscale: (scaled) => Math.exp(-scaled),
    degrade: (value, share) => value * (1 + share * minRise),
    slicer: () => ({
      slice(summary) {
        if (!(summary instanceof RegressionSummary)) return new Float64Array(6);
        const { w, w2, wx, w2x, w2x2 } = sumsOf(summary);
        return Float64Array.of(summary.labelled, w, w2, wx, w2x, w2x2);
      },
    }),
    read([labelled = 0, w = 0, w2 = 0, wx = 0, w2x = 0, w2x2 = 0]) {
      const size = effectiveSize(w, w2);
      if (size < MIN_LABELS) return null;
      const { mean, variance } = weightedMean({ w, w2, wx, w2x, w2x2 });
      const spread = ((variance ?? 0) * size) / (power * mean) ** 2 || 0;
      return { value: mean ** (1 / power), labelled, sizes: [size], spreads: [spread] };
    },
    // A few samples can dominate the metric, so the window's own spread has to count.
    variance: (window, like) => Math.max(samplingVariance(window, like), samplingVariance(window, window)),
    /**
     * On a log scale a window's own variance is bounded, so one wild label could still pass. Measured in plain
     * error, k equal outliers make a rise of only √k standard errors, and two are asked for.
     */
    restsOnOutliers: (window, like) =>
      1 - (like.value / window.value) ** power < 2 * power * Math.sqrt(samplingVariance(window, window)),
  };
}
