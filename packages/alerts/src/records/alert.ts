import { type Alert, DAY, HOUR, MINUTE, writeTime } from "@rocwatch/api";
import { floorTo } from "@rocwatch/monitor";
import type { AlertRow } from "@rocwatch/store";
import type { Observation } from "../core/state.ts";
import { WHOLE_MODEL } from "../engine/instances.ts";
import { messageOf } from "./message.ts";

/** Part of the store format. An alert of format 1 has only the first three, and is of the default rule. */
export interface Evidence {
  value: number;
  labelled: number;
  baseline: number;
  /** The instance's key. */
  key?: string | undefined;
  type?: Alert["type"];
  severity?: Alert["severity"];
  notify?: string[] | undefined;
  segment?: string | undefined;
  class?: string | undefined;
  topic?: string | undefined;
  low?: number | undefined;
  high?: number | undefined;
  baselineVersion?: string | undefined;
  contributors?: Alert["contributors"];
  newVersion?: string | undefined;
}

export const evidenceOf = (row: AlertRow): Evidence => JSON.parse(row.evidence);
export const instanceKeyOf = (row: AlertRow): string => evidenceOf(row).key ?? row.rule;

const writeIfSet = (time: number | null | undefined): string | null => (time == null ? null : writeTime(time));

/** The chart shows as much before the incident as twice its length. A recent one that still fires runs on to the present. */
function linkTo(name: string, row: AlertRow, { type = "drop", segment, class: ofClass }: Evidence): string {
  const end = row.resolvedAt ?? row.firedAt;
  const margin = 2 * Math.max(end - row.onset, HOUR);
  const isOpenEnded = end + (row.resolvedAt === null ? Math.max(margin, 7 * DAY) : margin) > Date.now();
  const view = {
    name,
    version: row.version === WHOLE_MODEL ? undefined : row.version,
    segment,
    metric: type === "drop" || type === "limit" ? row.metric : undefined,
    class: ofClass,
    alert: row.id,
    from: writeTime(row.onset - margin),
    to: isOpenEnded ? "now" : writeTime(end + margin),
  };
  return `/model/?${new URLSearchParams(Object.entries(view).filter((entry): entry is [string, string] => entry[1] !== undefined))}`;
}

/** A silence grows with the clock alone, so it is not stored. A backtest has no clock. */
function latestOf(row: AlertRow, { type }: Evidence, now: number | undefined): Observation | null {
  if (type !== "silence" || now === undefined) return JSON.parse(row.latest ?? "null");
  const at = Math.max(row.onset + floorTo(now - row.onset, MINUTE), row.firedAt);
  return { value: (at - row.onset) / 1000, labelled: 0, at };
}

function currentOf(row: AlertRow, evidence: Evidence, now: number | undefined): Alert["current"] {
  if (row.resolvedAt !== null) return null;
  const latest = latestOf(row, evidence, now);
  return latest && { ...latest, low: latest.low ?? null, high: latest.high ?? null, at: writeTime(latest.at) };
}

export function toAlert(
  model: string,
  row: AlertRow,
  { now, mutedUntil }: { now?: number; mutedUntil?: number | null | undefined } = {},
): Alert {
  const evidence = evidenceOf(row);
  const alert = {
    id: row.id,
    model,
    version: row.version,
    rule: row.rule,
    type: evidence.type ?? "drop",
    severity: evidence.severity ?? "error",
    metric: row.metric,
    segment: evidence.segment ?? null,
    class: evidence.class ?? null,
    topic: evidence.topic ?? null,
    state: row.resolvedAt === null ? "firing" : "resolved",
    onset: writeTime(row.onset),
    firedAt: writeTime(row.firedAt),
    resolvedAt: writeIfSet(row.resolvedAt),
    resolution: row.resolvedAt === null ? null : ((row.resolution ?? "recovered") as Alert["resolution"]),
    value: evidence.value,
    low: evidence.low ?? null,
    high: evidence.high ?? null,
    labelled: evidence.labelled,
    current: currentOf(row, evidence, now),
    baseline: evidence.baseline,
    baselineVersion: evidence.baselineVersion ?? null,
    contributors: evidence.contributors ?? [],
    newVersion: evidence.newVersion ?? null,
    link: linkTo(model, row, evidence),
    acknowledgedAt: writeIfSet(row.acknowledgedAt),
    mutedUntil: writeIfSet(mutedUntil),
  } satisfies Omit<Alert, "message">;
  return { ...alert, message: messageOf(alert) };
}
