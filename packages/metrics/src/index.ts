export type { BinaryData } from "./binary-arrays.ts";
export { type BinarySample, BinarySummary } from "./binary-summary.ts";
export { type CalibrationPoint, calibrationCurve } from "./calibration.ts";
export type { ConfusionMatrix } from "./class-tallies.ts";
export { compareRoc, type RocComparison } from "./compare-roc.ts";
export { type Confusion, type ConfusionRates, confusionRates } from "./confusion.ts";
export { countsByThreshold, type Ranking, type ThresholdCounts } from "./counts-by-threshold.ts";
export { createSummary, decodeSummary } from "./create-summary.ts";
export { type PrPoint, prCurve, precisionRecallByThreshold, type RocPoint, rocCurve } from "./curves.ts";
export { estimatedAuc, isotonicCalibration } from "./estimated-auc.ts";
export { binary, multiclass, regression } from "./exact.ts";
export { type FittedLine, fittedLine } from "./fitted-line.ts";
export type { LabelPolicy } from "./label-policy.ts";
export type { ScoredSample } from "./last-samples.ts";
export type { MetricValue, UndefinedReason } from "./metric-value.ts";
export type { MulticlassData } from "./multiclass-arrays.ts";
export type { ClassReport } from "./multiclass-metrics.ts";
export { type ClassScores, type MulticlassSample, MulticlassSummary } from "./multiclass-summary.ts";
export type { Note } from "./notes.ts";
export type { RegressionData } from "./regression-arrays.ts";
export { type RegressionSample, RegressionSummary } from "./regression-summary.ts";
export {
  type BinaryReport,
  type MulticlassReport,
  measure,
  metricNames,
  type RegressionReport,
  type Report,
  report,
} from "./report.ts";
export { RollingAuc } from "./rolling-auc.ts";
export { RollingConfusion } from "./rolling-confusion.ts";
export { RollingErrors } from "./rolling-errors.ts";
export type { ScoreBins } from "./score-bins.ts";
export type { Sample, Summary, Task } from "./summary.ts";
export {
  bestFBeta,
  bestYouden,
  leastCost,
  type ThresholdChoice,
  type ThresholdRange,
  thresholdRange,
} from "./thresholds.ts";
