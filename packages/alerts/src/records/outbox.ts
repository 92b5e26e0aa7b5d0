// Routes an alert's changes to channels. A notice enters the outbox in the same transaction as the change.
import type { Alert } from "@rocwatch/api";
import type { AlertRow, Tables } from "@rocwatch/store";
import { evidenceOf, toAlert } from "./alert.ts";

export type NoticeKind = "alert.firing" | "alert.acknowledged" | "alert.resolved";

/** A channel's name, and the least severity that it receives from rules that name no channel. */
export type ReceiverRoute = { name: string; minSeverity?: Alert["severity"] | undefined };

const SEVERITIES: Alert["severity"][] = ["info", "warning", "error", "critical"];

function routed(alert: Alert, routes: readonly ReceiverRoute[]): string[] {
  return routes.flatMap(({ name, minSeverity = "info" }) =>
    SEVERITIES.indexOf(alert.severity) >= SEVERITIES.indexOf(minSeverity) ? name : [],
  );
}

/** Later notices about an alert go to the channels that got its first, even if the settings have changed since. */
export async function notify(
  tables: Tables,
  model: string,
  row: AlertRow,
  kind: NoticeKind,
  routes: readonly ReceiverRoute[],
  now: number,
): Promise<Alert> {
  const data = toAlert(model, row, { now });
  const told = (await tables.outbox.of([row.id])).map(({ channel }) => channel);
  const channels =
    told.length > 0 || kind === "alert.acknowledged" ? told : (evidenceOf(row).notify ?? routed(data, routes));
  const body = JSON.stringify({ type: kind, data, silencedUntil: row.silencedUntil ?? undefined });
  for (const channel of new Set(channels)) await tables.outbox.add({ alertId: row.id, channel, kind, body }, now);
  return data;
}
