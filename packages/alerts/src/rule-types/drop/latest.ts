import { MINUTE } from "@rocwatch/api";
import type { SummarySource } from "@rocwatch/monitor";
import { summaryOf } from "../../baselines/sources.ts";
import { loadInstanceMetric } from "../../core/instance-metric.ts";
import { type Incident, type Observation, observationOf } from "../../core/state.ts";
import { needsLabels } from "../../engine/active-rules.ts";
import type { AlertInstance } from "../../engine/instances.ts";

const SHORTEST_WINDOW_MS = 15 * MINUTE;

/** The metric in the window that ends at `to`. It is as long as the window that fired, and never starts before the onset. */
export async function measureLatest(
  history: SummarySource,
  instance: AlertInstance,
  { onset, firedAt }: Incident,
  to: number,
): Promise<Observation> {
  const length = Math.max(history.tiers.ceil(firedAt) - onset, SHORTEST_WINDOW_MS);
  const stored = await summaryOf(history, instance.selection, { from: Math.max(onset, to - length), to });
  const read = await loadInstanceMetric(history, instance);
  return observationOf(read(stored), needsLabels(instance.rule) ? history.labelledIn(stored) : stored.predictions, to);
}
