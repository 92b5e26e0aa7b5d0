import type { Metric } from "@rocwatch/api";
import type { Summary } from "@rocwatch/metrics";
import { classMetric, loadMetric, type SummarySource } from "@rocwatch/monitor";
import type { Subject } from "../engine/instances.ts";

/** Reads the rule's metric from a stored summary, exactly as a report would. */
export async function loadSubjectMetric(past: SummarySource, subject: Subject): Promise<(stored: Summary) => Metric> {
  const { metric } = subject.rule;
  if (subject.class === null) return loadMetric(past, subject.selection, metric);
  const read = classMetric(past, subject.class, metric);
  return (stored) => read(stored.withPolicy(past.policy));
}
