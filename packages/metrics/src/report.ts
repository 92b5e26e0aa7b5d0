import { BINARY_METRICS, type BinarySource, binaryConfusion } from "./binary-metrics.ts";
import { BinarySummary } from "./binary-summary.ts";
import { type ConfusionMatrix, confusionMatrix } from "./class-tallies.ts";
import type { Confusion } from "./confusion.ts";
import type { MetricValue } from "./metric-value.ts";
import { type ClassReport, classReports, MULTICLASS_METRICS, macroAuc } from "./multiclass-metrics.ts";
import { MulticlassSummary } from "./multiclass-summary.ts";
import { binaryNotes, type Note, skewNotes } from "./notes.ts";
import { REGRESSION_METRICS } from "./regression-metrics.ts";
import { RegressionSummary } from "./regression-summary.ts";
import type { RegressionSource } from "./regression-sums.ts";
import { rocAuc } from "./roc-auc.ts";
import type { Summary, Task } from "./summary.ts";

export interface Report<Name extends string = string> {
  task: Task;
  predictions: number;
  labelled: number;
  confusion?: Confusion | ConfusionMatrix;
  metrics: Record<Name, MetricValue>;
  classes?: ClassReport[];
  notes: Note[];
}

export type BinaryReport = Report<keyof typeof BINARY_METRICS> & { task: "binary"; confusion: Confusion };
export type MulticlassReport = Report<keyof typeof MULTICLASS_METRICS> & {
  task: "multiclass";
  confusion: ConfusionMatrix;
  classes: ClassReport[];
};
export type RegressionReport = Report<keyof typeof REGRESSION_METRICS> & { task: "regression" };

type Metrics<Name extends string, Source> = Record<Name, (source: Source, threshold?: number) => MetricValue>;

function figures<Name extends string, Source extends { predictions: number; labelled: number }>(
  all: Metrics<Name, Source>,
  source: Source,
  threshold?: number,
) {
  const entries = (Object.keys(all) as Name[]).map((name) => [name, all[name](source, threshold)]);
  return {
    predictions: source.predictions,
    labelled: source.labelled,
    metrics: Object.fromEntries(entries) as Record<Name, MetricValue>,
  };
}

export function binaryReport(source: BinarySource, threshold?: number): BinaryReport {
  const [found, confusion] = [figures(BINARY_METRICS, source, threshold), binaryConfusion(source, threshold)];
  return { task: "binary", ...found, confusion, notes: binaryNotes(source, confusion, found.metrics.auc) };
}

export function multiclassReport(summary: MulticlassSummary): MulticlassReport {
  const classes = classReports(summary);
  const notes = skewNotes(classes.map((one) => [one.class, one.support]));
  return {
    task: "multiclass",
    ...figures({ ...MULTICLASS_METRICS, macroAuc: () => macroAuc(classes) }, summary),
    confusion: confusionMatrix(summary),
    classes,
    notes,
  };
}

export function regressionReport(source: RegressionSource): RegressionReport {
  return { task: "regression", ...figures(REGRESSION_METRICS, source), notes: [] };
}

/** A summary builds its bins afresh each time it is asked, and most of a report's metrics ask. */
function withBinsOnce(summary: BinarySummary): BinarySource {
  const { predictions, labelled, positive, negative } = summary;
  const bins = summary.bins();
  return { predictions, labelled, positive, negative, bins: () => bins, auc: () => rocAuc(bins, summary.classSizes()) };
}

/** Every metric of a summary, with its confusion matrix if it has one. A `threshold` replaces binary decisions. */
export function report(summary: BinarySummary, threshold?: number): BinaryReport;
export function report(summary: MulticlassSummary): MulticlassReport;
export function report(summary: RegressionSummary): RegressionReport;
export function report(summary: Summary, threshold?: number): Report;
export function report(summary: Summary, threshold?: number): Report {
  if (summary instanceof BinarySummary) return binaryReport(withBinsOnce(summary), threshold);
  if (summary instanceof MulticlassSummary) return multiclassReport(summary);
  if (summary instanceof RegressionSummary) return regressionReport(summary);
  throw new TypeError("expected a binary, multiclass or regression summary");
}

const METRICS = { binary: BINARY_METRICS, multiclass: MULTICLASS_METRICS, regression: REGRESSION_METRICS };

/** The metric that a task is judged by unless someone asks for another. */
export const HEADLINE_METRIC = { binary: "auc", multiclass: "accuracy", regression: "rmse" } as const;

export function metricNames(task: Task): string[] {
  return Object.keys(METRICS[task]);
}

/** One of `metricNames`, without the cost of a whole report. */
export function measure(summary: Summary, name: string, threshold?: number): MetricValue {
  const metrics = METRICS[summary.task];
  if (Object.hasOwn(metrics, name)) return Reflect.get(metrics, name)(summary, threshold);
  throw new RangeError(`a ${summary.task} summary has ${metricNames(summary.task).join(", ")}; got "${name}"`);
}
