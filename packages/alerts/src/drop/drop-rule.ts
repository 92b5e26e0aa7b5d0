// The drop rule as a state machine that steps through one day's buckets at a time. It has no clock and writes nothing.
import { DAY, HOUR } from "@rocwatch/api";
import { floorTo, type History, type Span, type Tiers, type Version } from "@rocwatch/monitor";
import { completeBaseline, learningBaseline, type StoredBaseline, tryToComplete } from "./baseline.ts";
import { type Drop, findDrop, hasRecovered, type Subject } from "./drop-test.ts";
import { GAUGES } from "./gauge.ts";
import { Timeline } from "./timeline.ts";
import { REACH, windowsEndingWith } from "./windows.ts";

export interface Incident extends Drop {
  firedAt: number;
  resolvedAt: number | null;
  /** False while only a backfill has shown it. */
  announced: boolean;
}

/** Part of the store format. */
export interface DropState {
  /** The first labelled prediction, when the rule began. */
  startedAt: number;
  /** The first bucket to test next. The newest is tested again, as it may still be filling. */
  cursor: number;
  /** No window starts earlier: this is the last firing or resolving, or else the baseline's end. */
  windowsFrom: number;
  /** Up to here history is being tested again under new settings, and pages nobody. */
  quietUntil: number;
  incident: Incident | null;
  /** The baseline as it stands, for showing. */
  reference: (Span & { value: number; complete: boolean }) | null;
}

export interface Progress {
  state: DropState;
  /** Set on the one day that completes it. */
  completed?: StoredBaseline;
  /** Each incident as it was after each change, in order. */
  changes: Incident[];
}

export function startState(firstLabelledAt: number): DropState {
  return {
    startedAt: firstLabelledAt,
    cursor: firstLabelledAt,
    windowsFrom: 0,
    quietUntil: 0,
    incident: null,
    reference: null,
  };
}

/** Edges from `begin` to `end`: days, then hours, then the finest buckets, each from where windows can start on them. */
function edgesFor(tiers: Tiers, begin: number, hoursFrom: number, finestFrom: number, end: number): number[] {
  const edges = [begin];
  for (let time = begin; time < end; edges.push(time)) {
    time += Math.max(tiers.finest(time), time >= finestFrom ? 0 : time >= hoursFrom ? HOUR : DAY);
  }
  return edges;
}

async function loadTimeline(history: History, version: Version, state: DropState, learning: boolean, day: Span) {
  const { tiers, model } = history;
  const begin = floorTo(
    learning
      ? Math.min(state.startedAt, (history.policy.otherwise ? version.firstAt : version.firstLabelledAt) ?? day.from)
      : day.from - REACH.days,
    DAY,
  );
  const hoursFrom = learning ? begin : floorTo(day.from - REACH.hours, DAY);
  const edges = new Set(edgesFor(tiers, begin, hoursFrom, floorTo(day.from - REACH.minutes, HOUR), day.to));
  if (state.incident && state.incident.onset > begin) edges.add(tiers.floor(state.incident.onset));
  const all = await history.pieces(
    { versions: [version.name] },
    [...edges].sort((a, b) => a - b),
  );
  const pieces = all.filter((piece) => history.labelledIn(piece) > 0);
  return new Timeline(pieces, GAUGES[model.task].slice(pieces.map((piece) => piece.summary().under(history.policy))));
}

/** Tests each labelled bucket from the cursor to the end of its day, or to the one that holds `until`. */
export async function advance(
  history: History,
  version: Version,
  previous: DropState,
  stored: StoredBaseline | undefined,
  until: number,
): Promise<Progress> {
  const { tiers, model } = history;
  const gauge = GAUGES[model.task];
  const today = floorTo(previous.cursor, DAY);
  const day = { from: tiers.floor(previous.cursor), to: Math.min(today + DAY, tiers.ceil(until + 1)) };
  const state = { ...previous, cursor: Math.min(day.to, tiers.floor(until)) };
  const [whole] = await history.pieces({ versions: [version.name] }, [day.from, day.to]);
  if (!whole || history.labelledIn(whole) <= 0) return { state, changes: [] };

  const timeline = await loadTimeline(history, version, state, !stored, day);
  const learntUntil = (time: number): number => Math.min(time, state.incident?.onset ?? time);
  const completed = stored ? undefined : tryToComplete(gauge, timeline, today, learntUntil(today));
  const frozen = stored ?? completed;
  const complete = frozen && completeBaseline(gauge, frozen);
  if (completed) state.windowsFrom = Math.max(state.windowsFrom, completed.to);
  const subject: Subject = {
    gauge,
    timeline,
    baselineBefore: (time) => complete ?? learningBaseline(gauge, timeline, time),
  };

  const changes: Incident[] = [];
  for (const bucket of timeline.buckets.filter(({ from }) => from >= day.from)) {
    const changed = step(subject, state, version, bucket, tiers, until);
    if (!changed) continue;
    changes.push(changed);
    state.incident = changed.resolvedAt === null ? changed : null;
    state.windowsFrom = bucket.to;
  }

  const span = frozen ?? { from: timeline.buckets[0]?.from ?? day.from, to: learntUntil(day.to) };
  const reading = frozen?.whole ?? learningBaseline(gauge, timeline, span.to).like(span);
  state.reference = reading && { from: span.from, to: span.to, value: reading.value, complete: Boolean(frozen) };
  return { state, completed, changes };
}

/** The incident, if this bucket opens, announces or resolves it. */
function step(subject: Subject, state: DropState, version: Version, bucket: Span, tiers: Tiers, until: number) {
  const windows = windowsEndingWith(bucket, tiers).filter((window) => window.from >= state.windowsFrom);
  const time = Math.min(bucket.to, until + 1);
  const isLive = !version.shadow && time - 1 > Math.max(version.backfilledUntil ?? 0, state.quietUntil);
  const { incident } = state;
  if (!incident) {
    const drop = version.shadow ? undefined : findDrop(subject, windows);
    return drop && { ...drop, firedAt: time, resolvedAt: null, announced: isLive };
  }
  if (hasRecovered(subject, windows, incident.onset)) return { ...incident, resolvedAt: time };
  return isLive && !incident.announced ? { ...incident, announced: true } : undefined;
}
