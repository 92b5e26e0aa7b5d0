// Exact metrics of arrays or typed arrays, by task. They leave their arguments unchanged.
import { BinaryArrays, type BinaryData } from "./binary-arrays.ts";
import { BINARY_METRICS, binaryConfusion } from "./binary-metrics.ts";
import { calibrationCurve } from "./calibration.ts";
import { confusionMatrix } from "./class-tallies.ts";
import { fittedLine } from "./fitted-line.ts";
import type { MetricValue } from "./metric-value.ts";
import { type MulticlassData, summariseClasses } from "./multiclass-arrays.ts";
import { MULTICLASS_METRICS } from "./multiclass-metrics.ts";
import { type RegressionData, sumPairs } from "./regression-arrays.ts";
import { REGRESSION_METRICS } from "./regression-metrics.ts";
import { binaryReport, multiclassReport, regressionReport } from "./report.ts";

function overArrays<Name extends string, Source, Data>(
  metrics: Record<Name, (source: Source) => MetricValue>,
  read: (data: Data, name: string) => Source,
): Record<Name, (data: Data) => MetricValue> {
  const named = Object.entries<(source: Source) => MetricValue>(metrics);
  const functions = Object.fromEntries(named.map(([name, metric]) => [name, (data: Data) => metric(read(data, name))]));
  return functions as Record<Name, (data: Data) => MetricValue>;
}

/**
 * O(n) in time and memory.
 * @example binary.auc({ labels: [0, 1, 0, 1], scores: [0.2, 0.6, 0.6, 0.9] }).value // 0.875
 */
export const binary = {
  ...overArrays(BINARY_METRICS, (data: BinaryData) => new BinaryArrays(data)),
  confusion: (data: BinaryData) => binaryConfusion(new BinaryArrays(data)),
  calibrationCurve: (data: BinaryData) => calibrationCurve(new BinaryArrays(data)),
  /** What curves and thresholds are computed from. Sorting is done here, once. */
  ranking: (data: BinaryData) => new BinaryArrays(data).bins(),
  report: (data: BinaryData) => binaryReport(new BinaryArrays(data)),
};

/**
 * O(n) for decisions, and O(kn log n) for the scores of k classes.
 * @example multiclass.accuracy({ labels: ["a", "b", "c"], predictions: ["a", "b", "b"] }).value // 0.667
 */
export const multiclass = {
  ...overArrays(MULTICLASS_METRICS, (data: MulticlassData, name) =>
    summariseClasses(data, name === "macroAuc" || name === "logLoss"),
  ),
  confusion: (data: MulticlassData) => confusionMatrix(summariseClasses(data, false)),
  report: (data: MulticlassData) => multiclassReport(summariseClasses(data)),
};

/**
 * O(n) in time, and constant in memory.
 * @example regression.mae({ labels: [10, 20], values: [11, 18] }).value // 1.5
 */
export const regression = {
  ...overArrays(REGRESSION_METRICS, sumPairs),
  /** The least-squares line of label on value. */
  line: (data: RegressionData) => fittedLine(sumPairs(data)),
  report: (data: RegressionData) => regressionReport(sumPairs(data)),
};
