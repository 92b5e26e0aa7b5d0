import type { Span } from "@rocwatch/monitor";
import type { AlertRow, Tables } from "@rocwatch/store";
import { WHOLE_MODEL } from "../core/instance.ts";
import { FEATURES_METRIC } from "../rule-types/features/rule-type.ts";
import { evidenceOf } from "./alert.ts";

/** Of these alerts, the features that were broken at some time in the span, each with what was wrong. Worst first. */
export function brokenIn(rows: Iterable<AlertRow>, versions: readonly string[], span: Span): Map<string, string> {
  const found = new Map<string, string>();
  for (const row of rows) {
    if (row.metric !== FEATURES_METRIC || (row.version !== WHOLE_MODEL && !versions.includes(row.version))) continue;
    for (const { feature, message, from, to } of evidenceOf(row).broken ?? []) {
      if (from < span.to && (to ?? row.resolvedAt ?? span.to) > span.from) found.set(feature, message);
    }
  }
  return found;
}

/** The same, from the model's stored alerts. */
export async function readBrokenFeatures(
  tables: Tables,
  modelId: number,
  versions: readonly string[],
  span: Span,
): Promise<Map<string, string>> {
  return brokenIn(await tables.alerts.during(modelId, FEATURES_METRIC, span), versions, span);
}
