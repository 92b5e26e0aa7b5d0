// Estimates of quality from the scores alone.
import { estimatedAuc as estimate } from "../../../classification/estimated-auc.ts";
import { type MetricDefinition, ZERO_TO_ONE } from "../../../core/metric-definition.ts";
import { undefinedMetric } from "../../../core/metric-value.ts";
import type { BinarySource } from "../source.ts";

export const estimatedAuc: MetricDefinition<BinarySource> = {
  title: "estimated AUC",
  unit: "score",
  range: ZERO_TO_ONE,
  better: "higher",
  needsLabels: false,
  needsCalibration: true,
  compute: (source, { calibration }) =>
    calibration ? estimate(source.bins(), calibration) : undefinedMetric("no-baseline"),
};
