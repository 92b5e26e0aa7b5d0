// For rocwatch's own packages. Anything here may change in any release.
export { BinaryArrays } from "./binary-arrays.ts";
export { binaryConfusion } from "./binary-metrics.ts";
export { classWeight } from "./label-policy.ts";
export { effectiveSize, UNDEFINED_REASONS } from "./metric-value.ts";
export { accuracySums } from "./multiclass-metrics.ts";
export { topClass } from "./multiclass-summary.ts";
export { squaredErrorSums, weightedMean } from "./regression-metrics.ts";
export { binaryReport, HEADLINE_METRIC } from "./report.ts";
export { placements } from "./roc-auc.ts";
export { countBelow } from "./score-bins.ts";
export { isWeight, LIMITS, TASKS, WEIGHT_RULE } from "./summary.ts";
