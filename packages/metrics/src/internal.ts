// For rocwatch's own packages. Anything here may change in any release.

export { confusionAt } from "./classification/counts-by-threshold.ts";
export { placements } from "./classification/roc-auc.ts";
export { isMissingText, plainSpelling } from "./classification/spelling.ts";
export { thinCounts } from "./classification/thin-counts.ts";
export type { Cases } from "./core/cases.ts";
export { asMatrix } from "./core/confusion.ts";
export { classWeight } from "./core/label-policy.ts";
export type { MetricDefinition, MetricFacts } from "./core/metric-definition.ts";
export { effectiveSize, UNDEFINED_REASONS } from "./core/metric-value.ts";
export { isWeight, LIMITS, TASKS, WEIGHT_RULE } from "./core/summary.ts";
export { type Difference, pairedDifference, unpairedDifference } from "./difference.ts";
export { estimate, LEAST_SIZE, measureWithInterval, testedMetricNames } from "./estimate.ts";
export { weightedMean } from "./inference/weighted-mean.ts";
export { getOrAdd } from "./numeric/maps.ts";
export { countBelow } from "./sketches/score-bins.ts";
export { BinaryArrays } from "./tasks/binary/arrays.ts";
export { binaryConfusion } from "./tasks/binary/source.ts";
export { binaryReport } from "./tasks/binary/task.ts";
export { type ClassTally, classTallies } from "./tasks/multiclass/class-tallies.ts";
export { accuracySums } from "./tasks/multiclass/metrics.ts";
export { topClass } from "./tasks/multiclass/summary.ts";
export {
  directionOf,
  findMetric,
  HEADLINE_METRIC,
  listMetrics,
  metricFacts,
  taskDefinition,
} from "./tasks/registry.ts";
export { absoluteErrorSums, squaredErrorSums } from "./tasks/regression/metrics.ts";
