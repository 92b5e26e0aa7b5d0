import { BINARY_METRICS, binaryConfusion } from "./binary-metrics.ts";
import { BinarySummary } from "./binary-summary.ts";
import { type ConfusionMatrix, confusionMatrix } from "./class-tallies.ts";
import type { Confusion } from "./confusion.ts";
import type { MetricValue } from "./metric-value.ts";
import { type ClassReport, classReports, MULTICLASS_METRICS } from "./multiclass-metrics.ts";
import { MulticlassSummary } from "./multiclass-summary.ts";
import { binaryNotes, type Note, skewNotes } from "./notes.ts";
import { REGRESSION_METRICS } from "./regression-metrics.ts";
import type { Summary, Task } from "./summary.ts";

export interface Report {
  task: Task;
  predictions: number;
  labelled: number;
  confusion?: Confusion | ConfusionMatrix;
  metrics: Record<string, MetricValue>;
  classes?: ClassReport[];
  notes: Note[];
}

/** A method's signature, so that each task's functions can take that task's own summary. */
type Measure = { measure(summary: Summary, threshold?: number): MetricValue }["measure"];

const METRICS: Record<Task, ReadonlyMap<string, Measure>> = {
  binary: new Map(Object.entries(BINARY_METRICS)),
  multiclass: new Map(Object.entries(MULTICLASS_METRICS)),
  regression: new Map(Object.entries(REGRESSION_METRICS)),
};

/** The metric that a task is judged by unless someone asks for another. */
export const HEADLINE_METRIC = { binary: "auc", multiclass: "accuracy", regression: "rmse" } as const;

export function metricNames(task: Task): string[] {
  return [...METRICS[task].keys()];
}

/** One of `metricNames`. A `threshold` replaces a binary summary's own decisions. */
export function measure(summary: Summary, name: string, threshold?: number): MetricValue {
  const metric = METRICS[summary.task].get(name);
  if (!metric)
    throw new RangeError(`a ${summary.task} summary has ${metricNames(summary.task).join(", ")}; got "${name}"`);
  return metric(summary, threshold);
}

/** Every metric of a summary, with its confusion matrix if it has one. */
export function report(summary: Summary, threshold?: number): Report {
  const { task, predictions, labelled } = summary;
  const metrics = Object.fromEntries(metricNames(task).map((name) => [name, measure(summary, name, threshold)]));
  const common = { task, predictions, labelled, metrics };
  if (summary instanceof BinarySummary) {
    const confusion = binaryConfusion(summary, threshold);
    return { ...common, confusion, notes: binaryNotes(summary, confusion, metrics.auc) };
  }
  if (summary instanceof MulticlassSummary) {
    const classes = classReports(summary);
    const notes = skewNotes(classes.map((one) => [one.class, one.support]));
    return { ...common, confusion: confusionMatrix(summary), classes, notes };
  }
  return { ...common, notes: [] };
}
