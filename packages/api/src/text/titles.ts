import { findMetric, TASKS } from "@rocwatch/metrics/internal";

/** A metric's name as it is written within a sentence. What an alert watches may be no metric, and keeps its name. */
export function titleOf(name: string): string {
  return TASKS.map((task) => findMetric(task, name)).find(Boolean)?.title ?? name;
}
