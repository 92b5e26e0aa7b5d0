import type { MetricValue } from "@rocwatch/metrics";
import { estimateErrors, findMetric, learnErrorModel, listMetrics } from "@rocwatch/metrics/internal";
import { calibrate } from "../features/calibration.ts";
import { SampleColumns } from "../features/sample-columns.ts";
import type { KnownFeature } from "../features/source.ts";
import type { TaskContext } from "../join/parse.ts";
import { policyOf } from "../label-settings.ts";
import type { DataSet } from "./data-set.ts";

/** The metrics that `current` will turn out to have, going by the labels of `reference`. */
export function estimatesOf(
  { task, settings }: TaskContext,
  features: readonly KnownFeature[],
  { current, reference, threshold }: { current: DataSet; reference: DataSet; threshold?: number },
): Record<string, MetricValue> {
  const names = listMetrics(task, ({ needsCalibration }) => needsCalibration === true);
  if (names.some((name) => findMetric(task, name)?.needsFeatures)) {
    const columns = new SampleColumns(task, {}, features, reference.sample);
    return estimateErrors(learnErrorModel(columns.features, columns.of(reference.sample)), columns.of(current.sample));
  }
  const calibration = calibrate(reference.summary(task), policyOf(task, settings));
  return Object.fromEntries(
    names.flatMap((name) => {
      const found = findMetric(task, name)?.compute(current.summary(task), { calibration, threshold });
      return found ? [[name, found]] : [];
    }),
  );
}
