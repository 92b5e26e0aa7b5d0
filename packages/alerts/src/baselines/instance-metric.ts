import type { Metric } from "@rocwatch/api";
import type { Summary } from "@rocwatch/metrics";
import { classMetric, loadMetric, type SummarySource } from "@rocwatch/monitor";
import type { AlertInstance } from "../core/instance.ts";

/** Reads the rule's metric from a stored summary, exactly as a report would. */
export async function loadInstanceMetric(
  history: SummarySource,
  instance: AlertInstance,
): Promise<(stored: Summary) => Metric> {
  const { metric } = instance.rule;
  if (instance.class === null) return loadMetric(history, instance.selection, metric);
  const read = classMetric(history, instance.class, metric);
  return (stored) => read(stored.withPolicy(history.policy));
}
