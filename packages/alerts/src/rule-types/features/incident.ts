// Joins the breaks that overlap in time into one incident.
import { describeBreak, type FeatureBreak } from "@rocwatch/metrics/internal";
import type { KnownFeature } from "@rocwatch/monitor";
import type { BrokenFeature, Progress } from "../../core/state.ts";

/** A feature's newest break as it stands after a step. */
export interface LatestBreak {
  feature: KnownFeature;
  latest: FeatureBreak;
}

function describe({ feature: { name, names }, latest }: LatestBreak): BrokenFeature {
  const { sinceMs, end } = latest;
  const message = describeBreak(name, { ...latest, end: null }, names);
  const ending = end ? describeBreak(name, latest, names) : undefined;
  return { feature: name, message, from: sinceMs, to: end?.atMs ?? null, ending };
}

/** Fires, updates or resolves the incident after the step at `at`, in which the newest hour had this many rows. */
export function stepIncident(progress: Progress, breaks: readonly LatestBreak[], at: number, rows: number): void {
  const { incident } = progress.state;
  const listed = new Map(incident?.broken?.map((one) => [one.feature, one]));
  const members = breaks
    .filter(({ feature, latest }) => latest.end === null || listed.has(feature.name))
    .sort((a, b) => Number(a.latest.end !== null) - Number(b.latest.end !== null) || b.latest.excess - a.latest.excess);
  // A feature that breaks twice in one incident is listed once, from its first break.
  const broken = members.map(describe).map((one) => ({ ...one, from: listed.get(one.feature)?.from ?? one.from }));
  const value = broken.filter(({ to }) => to === null).length;
  if (!incident) {
    const onset = Math.min(...broken.map(({ from }) => from));
    if (value > 0) progress.fire({ onset, value, labelled: rows, baseline: 0, broken }, at);
  } else if (broken.length > 0 && JSON.stringify(broken) !== JSON.stringify(incident.broken)) {
    progress.list(broken);
  }
  if (value > 0) progress.observe({ value, labelled: rows, at });
  else if (!members.some(({ latest }) => latest.end?.atMs === at)) progress.resolve(at, "rule-changed");
  else
    progress.resolve(at, members.some(({ latest }) => latest.end?.reason === "accepted") ? "rebaselined" : undefined);
}
