import type { LabelPolicy, Summary } from "@rocwatch/metrics";
import { type Calibration, taskDefinition } from "@rocwatch/metrics/internal";
import { taskModule } from "../tasks/registry.ts";

/** A version's baseline is its first days that have labels, and more days until it has enough of them. */
export const BASELINE = { days: 7, labels: 1000, leastLabels: 200, leastPerClass: 10 };

/** Learns what scores mean from a baseline to which no label policy has been applied. Undefined if it is too small. */
export function calibrate(stored: Summary, policy: LabelPolicy): Calibration | undefined {
  // Class weights are applied after calibration, because the scores to be judged are sampled as the baseline's were.
  const baseline = stored.withPolicy({ otherwise: policy.otherwise });
  // Rounding may leave an effective sample size just under a whole number.
  const smallest = Math.min(...taskDefinition(stored.task).groupSizes(baseline)) + 1e-9;
  const isEnough = baseline.labelled >= BASELINE.leastLabels && smallest >= BASELINE.leastPerClass;
  return isEnough ? taskModule(stored.task).calibrate?.(baseline, policy) : undefined;
}
