import type { Confusion, ConfusionMatrix } from "./confusion.ts";
import { type MetricContext, type MetricDefinition, mapMetrics } from "./metric-definition.ts";
import type { MetricValue } from "./metric-value.ts";
import type { Task } from "./summary.ts";

/** Something that a reader should know before trusting a report's figures. */
export interface Note {
  code: string;
  message: string;
}

export interface ClassReport {
  class: string;
  /** The weight that has this label. */
  support: number;
  precision: MetricValue;
  recall: MetricValue;
  f1: MetricValue;
  auc: MetricValue;
}

export interface Report<Name extends string = string> {
  task: Task;
  predictions: number;
  labelled: number;
  confusion?: Confusion | ConfusionMatrix;
  metrics: Record<Name, MetricValue>;
  classes?: ClassReport[];
  notes: Note[];
}

/** The part of a report that every task has. */
export function figures<Name extends string, Source extends { predictions: number; labelled: number }>(
  metrics: Record<Name, MetricDefinition<Source>>,
  source: Source,
  context: MetricContext = {},
) {
  const { predictions, labelled } = source;
  return { predictions, labelled, metrics: mapMetrics(metrics, (metric) => metric.compute(source, context)) };
}
