import { mapMetrics } from "../../core/metric-definition.ts";
import { psi } from "../../core/output-metrics.ts";
import { figures, type Report } from "../../core/report.ts";
import type { TaskDefinition } from "../../core/task-definition.ts";
import { type RegressionData, sumPairs } from "./arrays.ts";
import { fittedLine } from "./fitted-line.ts";
import { LABEL_FREE_METRICS } from "./label-free.ts";
import { REGRESSION_METRICS } from "./metrics.ts";
import { regressionNotes } from "./notes.ts";
import { RegressionSummary } from "./summary.ts";
import type { RegressionSource } from "./sums.ts";

export type RegressionReport = Report<keyof typeof REGRESSION_METRICS> & { task: "regression" };

function regressionReport(source: RegressionSource): RegressionReport {
  const found = figures(REGRESSION_METRICS, source);
  return { task: "regression", ...found, notes: regressionNotes(source, found.metrics) };
}

export const regressionTask: TaskDefinition<RegressionSummary> = {
  createSummary: () => new RegressionSummary(),
  metrics: REGRESSION_METRICS,
  optionalMetrics: { psi, ...LABEL_FREE_METRICS },
  headline: "rmse",
  hasThreshold: false,
  report: regressionReport,
  groupSizes: (summary) => [summary.labelled],
  outputs: (summary) => summary.values.bins(),
};

/**
 * Exact metrics of arrays or typed arrays, which are left unchanged. O(n) in time, and constant in memory.
 * @example regression.mae({ labels: [10, 20], values: [11, 18] }).value // 1.5
 */
export const regression = {
  ...mapMetrics(REGRESSION_METRICS, (metric) => (data: RegressionData) => metric.compute(sumPairs(data), {})),
  /** The least-squares line of label on value. */
  line: (data: RegressionData) => fittedLine(sumPairs(data)),
  report: (data: RegressionData) => regressionReport(sumPairs(data)),
};
