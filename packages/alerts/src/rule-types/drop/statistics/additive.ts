import type { Summary } from "@rocwatch/metrics";
import type { MetricDefinition } from "@rocwatch/metrics/internal";
import type { TestScale } from "./scale.ts";
import { type Estimator, largerVariance, MIN_LABELS } from "./test-statistic.ts";

type Inference = Extract<MetricDefinition<Summary>["inference"], { basis: "summary" }>;

/** For a metric that finds its own value and variance from a fixed list of sums. */
export function additiveEstimator(additive: NonNullable<Inference["additive"]>, { slope }: TestScale): Estimator {
  return {
    variance: largerVariance,
    extractor: () => ({ extract: (summary) => Float64Array.of(summary.labelled, ...additive.sums(summary)) }),
    read(stats) {
      const found = additive.estimate(stats.subarray(1));
      if (found.value === null || found.size < MIN_LABELS) return null;
      const { value, variance, size } = found;
      return { value, labelled: stats[0] ?? 0, sizes: [size], spreads: [variance * size * slope(value) ** 2] };
    },
  };
}
