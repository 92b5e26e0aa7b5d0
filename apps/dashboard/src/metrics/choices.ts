// Which metrics a page offers and accepts. All of it follows from the metrics' definitions.

import type { Summary, Task } from "@rocwatch/metrics";
import { findMetric, listMetrics, type MetricDefinition, taskDefinition } from "@rocwatch/metrics/internal";
import { styleOf } from "./style.ts";

type Filter = (metric: MetricDefinition<Summary>) => boolean;

/** A label-free estimate is drawn beside the metric that it estimates, so menus and tables leave it out. */
export const isMeasured: Filter = ({ needsCalibration }) => !needsCalibration;
/** A metric of the outputs alone does not wait for labels. */
export const isOfOutputs: Filter = (metric) => isMeasured(metric) && !metric.needsLabels;
/** Versions can be compared by a metric that has a standard error. */
export const isComparable: Filter = ({ inference }) => inference !== undefined;
/** A count mostly shows how large a segment is, so segments are not ranked by one. */
export const isRankable: Filter = (metric) => isMeasured(metric) && metric.unit !== "count";

/** Whether the task has this metric, and it passes the filter. The name may have a parameter, as `recallAtFpr:0.01` has. */
export function hasMetric(task: Task, name: string | undefined, filter: Filter = () => true): name is string {
  const metric = name === undefined ? undefined : findMetric(task, name);
  return metric !== undefined && filter(metric);
}

/** Whether each of the task's classes has this metric against the rest. */
export function hasClassMetric(task: Task, name: string | undefined): name is string {
  return name !== undefined && Object.hasOwn(taskDefinition(task).classes?.metrics ?? {}, name);
}

/** The options of a menu. A metric with a parameter is offered with its example, and `current` is always among them. */
export function metricOptions(task: Task, filter: Filter, current: string): [name: string, title: string][] {
  return [...new Set([...listMetrics(task, filter, "example"), current])].map((name) => [name, styleOf(name).title]);
}

/** The label-free estimate of a metric, if the task has one. `estimatedRecall` is the estimate of `recall`. */
export function estimateOf(task: Task, name: string): string | undefined {
  const estimate = `estimated${name.charAt(0).toUpperCase()}${name.slice(1)}`;
  return hasMetric(task, estimate, (metric) => !isMeasured(metric)) ? estimate : undefined;
}
