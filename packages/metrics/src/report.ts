import type { MetricValue } from "./core/metric-value.ts";
import type { Report } from "./core/report.ts";
import { Summary } from "./core/summary.ts";
import type { BinarySummary } from "./tasks/binary/summary.ts";
import type { BinaryReport } from "./tasks/binary/task.ts";
import type { MulticlassSummary } from "./tasks/multiclass/summary.ts";
import type { MulticlassReport } from "./tasks/multiclass/task.ts";
import { requireMetric, taskDefinition } from "./tasks/registry.ts";
import type { RegressionSummary } from "./tasks/regression/summary.ts";
import type { RegressionReport } from "./tasks/regression/task.ts";

/** Every metric of a summary, with its confusion matrix if it has one. A `threshold` replaces binary decisions. */
export function report(summary: BinarySummary, threshold?: number): BinaryReport;
export function report(summary: MulticlassSummary): MulticlassReport;
export function report(summary: RegressionSummary): RegressionReport;
export function report(summary: Summary, threshold?: number): Report;
export function report(summary: Summary, threshold?: number): Report {
  if (!(summary instanceof Summary)) throw new TypeError("expected a summary, such as createSummary gives");
  return taskDefinition(summary.task).report(summary, threshold);
}

/** One metric by name, without the cost of a whole report. */
export function measure(summary: Summary, name: string, threshold?: number): MetricValue {
  return requireMetric(summary.task, name).compute(summary, { threshold });
}
