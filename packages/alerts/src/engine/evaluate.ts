// From what a rule found to what is recorded: which alert each change belongs to, and whether anyone is told.
import { randomUUID } from "node:crypto";
import type { Alert } from "@rocwatch/api";
import type { SummarySource } from "@rocwatch/monitor";
import type { AlertRow, Term } from "@rocwatch/store";
import { explain } from "../baselines/contributors.ts";
import type { Incident } from "../core/state.ts";
import { advance, type Clock, type Standing } from "../event-time/step-by-day.ts";
import { needsLabels } from "./active-rules.ts";
import type { Subject } from "./instances.ts";

export type AlertChange = { announced: boolean } & (
  | { kind: "fired"; row: AlertRow }
  | { kind: "measured"; id: string; latest: string }
  | { kind: "still-firing"; id: string }
  | { kind: "resolved"; id: string; at: number; resolution: NonNullable<Alert["resolution"]> }
);

export interface Occasion extends Clock {
  mutedUntil: number;
  terms(): Promise<readonly Term[]>;
}

export interface Watched {
  changes: AlertChange[];
  more: boolean;
  wakeAt: number;
}

/** Advances a subject by up to a day, and leaves its new state in `standing`. */
export async function watch(
  past: SummarySource,
  subject: Subject,
  standing: Standing,
  occasion: Occasion,
): Promise<Watched> {
  const { now, mutedUntil } = occasion;
  const { rule, version } = subject;
  const found = await advance(past, subject, standing, occasion);
  const never = Number.POSITIVE_INFINITY;
  if (!found) return { changes: [], more: false, wakeAt: version.newestAt > now ? now : never };
  const { state, changes: incidents } = found.progress;

  const backfilledUntil = needsLabels(rule) ? version.backfilledUntil : version.backfilledPredictionsUntil;
  const isLive = (time: number): boolean =>
    !version.shadow && now >= mutedUntil && time > Math.max(backfilledUntil ?? 0, state.quietUntil);
  let announced = standing.state?.incident?.announced ?? false;
  const changes: AlertChange[] = [];
  for (const incident of incidents) {
    if (incident.resolvedAt === null) {
      state.alertId = randomUUID();
      announced = isLive(Math.min(incident.firedAt - 1, found.testedUntil));
      changes.push({ kind: "fired", announced, row: await toRow(past, subject, state.alertId, incident, occasion) });
    } else if (state.alertId !== null) {
      const resolution = found.retired && incident === incidents.at(-1) ? "retired" : "recovered";
      changes.push({ kind: "resolved", announced, id: state.alertId, at: incident.resolvedAt, resolution });
      state.alertId = null;
    }
  }
  if (state.incident && state.alertId !== null) {
    const latest = JSON.stringify(state.incident.latest);
    const last = changes.at(-1);
    if (last?.kind === "fired") last.row.latest = latest;
    else if (latest && latest !== JSON.stringify(standing.state?.incident?.latest))
      changes.push({ kind: "measured", announced: false, id: state.alertId, latest });
    if (!announced && !found.more && isLive(found.testedUntil)) {
      announced = true;
      changes.push({ kind: "still-firing", announced, id: state.alertId });
    }
    state.incident = { ...state.incident, announced };
  }
  standing.state = state;
  return { changes, more: found.more, wakeAt: Math.min(found.wakeAt ?? never, mutedUntil > now ? mutedUntil : never) };
}

async function toRow(
  past: SummarySource,
  subject: Subject,
  id: string,
  incident: Incident,
  { terms }: Occasion,
): Promise<AlertRow> {
  const { rule, version } = subject;
  const { onset, firedAt } = incident;
  const evidence = JSON.stringify(await explain(past, subject, incident, await terms()));
  const open = { resolvedAt: null, resolution: null, acknowledgedAt: null };
  return { id, version: version.name, rule: rule.name, metric: rule.metric, onset, firedAt, evidence, ...open };
}
