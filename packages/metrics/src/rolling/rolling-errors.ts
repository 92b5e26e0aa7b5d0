import type { MetricValue } from "../core/metric-value.ts";
import { LIMITS } from "../core/summary.ts";
import { REGRESSION_METRICS } from "../tasks/regression/metrics.ts";
import { addPair, newRegressionSums } from "../tasks/regression/sums.ts";
import { LastSamples } from "./last-samples.ts";

/** Regression metrics of the last `capacity` samples. O(1) to update and to read, and an outlier leaves no trace. */
export class RollingErrors extends LastSamples {
  readonly #sums = newRegressionSums();

  update({ value, label, weight }: { value: number; label: number; weight?: number }): void {
    const most = LIMITS.maxRegressionMagnitude;
    this.push(this.number("values", value, most), this.number("labels", label, most), weight);
  }

  get(metric: keyof typeof REGRESSION_METRICS = "rmse"): MetricValue {
    return REGRESSION_METRICS[metric].compute({ sums: this.#sums, predictions: this.size, labelled: this.size }, {});
  }

  protected count(value: number, label: number, weight: number, sign: 1 | -1): void {
    addPair(this.#sums, value, label, sign * weight, sign);
  }
}
