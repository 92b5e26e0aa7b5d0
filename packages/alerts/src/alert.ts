import { type Alert, writeTime } from "@rocwatch/api";
import type { AlertRow } from "@rocwatch/store";

/** Part of the store format. */
export interface Evidence {
  value: number;
  labelled: number;
  baseline: number;
}

const TITLES: Record<string, string> = { auc: "AUC", rmse: "RMSE", accuracy: "Accuracy" };
const figure = new Intl.NumberFormat("en", { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });

export function toAlert(
  model: string,
  { id, version, rule, metric, onset, firedAt, resolvedAt, evidence }: AlertRow,
): Alert {
  const { value, labelled, baseline }: Evidence = JSON.parse(evidence);
  const moved = `${TITLES[metric] ?? metric} ${value < baseline ? "fell" : "rose"} to ${figure.format(value)}`;
  return {
    id,
    model,
    version,
    rule,
    type: "drop",
    severity: "error",
    segment: null,
    class: null,
    resolution: resolvedAt === null ? null : "recovered",
    low: null,
    high: null,
    baselineVersion: null,
    contributors: [],
    newVersion: null,
    link: `/model/?${new URLSearchParams({ name: model, version, from: writeTime(onset) })}`,
    acknowledgedAt: null,
    mutedUntil: null,
    metric,
    state: resolvedAt === null ? "firing" : "resolved",
    firedAt: writeTime(firedAt),
    resolvedAt: resolvedAt === null ? null : writeTime(resolvedAt),
    onset: writeTime(onset),
    value,
    labelled,
    baseline,
    message: `${moved} from a baseline of ${figure.format(baseline)}, over ${labelled.toLocaleString("en")} labels.`,
  };
}
