import type { Metric } from "@rocwatch/api";
import type { Summary } from "@rocwatch/metrics";
import { classMetric, loadMetric, type Span, type SummarySource } from "@rocwatch/monitor";
import type { AlertInstance } from "../core/instance.ts";

/** Reads the rule's metric from a stored summary, exactly as a report would. `span` holds every window to be read. */
export async function loadInstanceMetric(
  history: SummarySource,
  instance: AlertInstance,
  span?: Span,
): Promise<(stored: Summary, window?: Span) => Metric> {
  const { metric } = instance.rule;
  if (instance.class === null) return loadMetric(history, instance.selection, metric, undefined, span);
  const read = classMetric(history, instance.class, metric);
  return (stored) => read(stored.withPolicy(history.policy));
}
