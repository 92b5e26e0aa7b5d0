import type { MetricValue } from "@rocwatch/metrics";
import { estimateErrors, findMetric, learnErrorModel, listMetrics, taskDefinition } from "@rocwatch/metrics/internal";
import { SampleColumns } from "../features/sample-columns.ts";
import type { KnownFeature } from "../features/source.ts";
import type { TaskContext } from "../join/parse.ts";
import { policyOf } from "../label-settings.ts";
import type { DataSet } from "./data-set.ts";

/** The metrics that `current` will turn out to have, going by the labels of `reference`. */
export function estimatesOf(
  { task, module, settings }: TaskContext,
  features: readonly KnownFeature[],
  { current, reference, threshold }: { current: DataSet; reference: DataSet; threshold?: number },
): Record<string, MetricValue> {
  const policy = policyOf(task, settings);
  if (task === "regression") {
    const columns = new SampleColumns(task, policy, features, reference.sample);
    return estimateErrors(learnErrorModel(columns.features, columns.of(reference.sample)), columns.of(current.sample));
  }
  const baseline = reference.summary(task).withPolicy({ otherwise: policy.otherwise });
  const isEnough = baseline.labelled >= 200 && Math.min(...taskDefinition(task).groupSizes(baseline)) >= 10;
  const calibration = isEnough ? module.calibrate?.(baseline, policy) : undefined;
  return Object.fromEntries(
    listMetrics(task, ({ needsCalibration }) => needsCalibration === true).flatMap((name) => {
      const found = findMetric(task, name)?.compute(current.summary(task), { calibration, threshold });
      return found ? [[name, found]] : [];
    }),
  );
}
