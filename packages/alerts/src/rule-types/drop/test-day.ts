// The drop rule as a state machine that steps through one day's buckets. It has no clock, and reads and writes nothing.
import { DAY, HOUR, MINUTE } from "@rocwatch/api";
import { Z_95 } from "@rocwatch/metrics/internal";
import { ceilTo, floorTo, type Span, type Tiers } from "@rocwatch/monitor";
import type { Finding, Incident, Progress, RuleState } from "../../core/state.ts";
import {
  type Baseline,
  completeBaseline,
  learningBaselines,
  referenceBaseline,
  type StoredBaseline,
  tryToComplete,
} from "./baseline.ts";
import { looksCyclic, WEEK } from "./calendar.ts";
import { fallFromOnset, lastLevelFrom } from "./change-point.ts";
import {
  type BaselineAt,
  type DropTest,
  exceedsCycle,
  type Fall,
  findFalls,
  hasRecovered,
  isConfirmed,
  isSignificant,
} from "./decisions.ts";
import { type IntraHourVariance, withHour } from "./intra-hour-variance.ts";
import { type Estimate, samplingVariance, type TestStatistic } from "./statistics/test-statistic.ts";
import type { Timeline } from "./timeline.ts";
import { everyWindowEndingWith, type Window, windowOf, windowsEndingWith } from "./windows.ts";

interface DropState extends RuleState {
  /** Part of the store format. */
  ripple?: IntraHourVariance;
}

export interface DropDay {
  day: Span;
  statistic: TestStatistic;
  timeline: Timeline;
  tiers: Tiers;
  siblings: number;
  mayFire: boolean;
  /** The instance's own baseline, once it is complete. */
  stored?: StoredBaseline | undefined;
  /** A baseline from the rule's settings, which replaces the instance's own. */
  pinned?: Baseline | undefined;
  /** The previous version's baseline. Windows are compared with it too, until the instance's own is complete. */
  predecessor?: Baseline | undefined;
  /** The metric in the reference data set. Windows are always compared with it too. */
  reference?: Estimate | undefined;
}

/** Whether a bucket may be part of the instance's own baseline. */
export function isLearnt({ baselineFrom = 0, excluded = [] }: RuleState, { from, to }: Span): boolean {
  return to > baselineFrom && !excluded.some((span) => from < span.to && to > span.from);
}

const isWarning = ({ isTentative, raisedAt }: Incident): boolean => Boolean(isTentative) && raisedAt === undefined;

/** Tests each bucket of the day, and returns the instance's own baseline if that is complete by now. */
export function testDay(progress: Progress, setup: DropDay): StoredBaseline | undefined {
  const { day, statistic, timeline, tiers, siblings, pinned, predecessor, reference } = setup;
  const state: DropState = progress.state;
  if (state.accepted) {
    state.baselineFrom = lastLevelFrom(statistic, timeline, state.accepted);
    state.accepted = undefined;
  }
  const learnt = (): Timeline => timeline.filter((bucket) => isLearnt(state, bucket));
  const today = floorTo(day.from, DAY);
  // An incident may turn out to be a cycle that has to be learnt, so the baseline waits for it to end.
  const mayComplete = !pinned && !state.incident && state.windowsFrom <= today;
  const stored = setup.stored ?? (mayComplete ? tryToComplete(statistic, learnt(), today) : undefined);
  if (stored && !setup.stored) state.windowsFrom = stored.to;

  const fixed = pinned ?? (stored && completeBaseline(statistic, stored));
  let own: BaselineAt = fixed ? () => fixed : learningBaselines(statistic, learnt());
  const ofReference: BaselineAt | undefined =
    reference && ((time) => referenceBaseline(statistic, reference, own(time)));
  const ofPredecessor: BaselineAt | undefined = predecessor && (() => predecessor);
  const baselines = [ofReference, (time: number) => own(time), fixed ? undefined : ofPredecessor].filter(
    (one) => !!one,
  );
  const baselineOf = ({ against, onset }: Incident): Baseline =>
    ((against?.isReference && ofReference) || (against?.version !== undefined && ofPredecessor) || own)(onset);
  const pinnedUntil = pinned && pinned.version === undefined ? pinned.to : 0;

  for (const [i, bucket] of timeline.buckets.entries()) {
    if (bucket.from < day.from) continue;
    const { incident } = state;
    const lastHour = floorTo(bucket.from, HOUR) - HOUR;
    if (!incident && lastHour >= state.windowsFrom && tiers.finest(lastHour) === MINUTE) {
      state.ripple = withHour(state.ripple, statistic, timeline, lastHour);
    }
    const test = { statistic, timeline, siblings, intraHour: state.ripple };
    const earliest = Math.max(state.windowsFrom, pinnedUntil);
    const windows = windowsEndingWith(bucket, timeline.buckets[i - 1]?.to ?? 0, tiers, earliest);
    if (!incident) {
      const drop = setup.mayFire && findDrop(test, baselines, windows, bucket, earliest);
      if (drop) progress.fire(drop, bucket.to);
      continue;
    }
    // The reference was deleted, as one with a training set's labels should be, so there is no level to recover to.
    if (incident.against?.isReference && !reference) {
      progress.resolve(bucket.to, "rule-changed");
      continue;
    }
    const baseline = baselineOf(incident);
    if (hasRecovered(test, baseline, windows, incident.onset)) {
      progress.resolve(bucket.to);
      if (fixed || isWarning(incident)) continue;
      exclude(state, { from: incident.onset, to: bucket.to });
      own = learningBaselines(statistic, learnt());
    } else if (isWarning(incident) && isConfirmed(test, baseline, windows, windowOf(incident.onset, bucket.to))) {
      progress.raise(bucket.to);
    }
  }

  const { from, to, expected } = own(Math.min(day.to, state.incident?.onset ?? day.to));
  const estimate = stored && !pinned ? stored.whole : expected({ from: 0, to: WEEK });
  state.reference = estimate && { from, to, value: estimate.value, complete: Boolean(fixed) };
  return stored;
}

/** Keeps an incident that paged out of the baseline, where it would lower the level and pass for a usual swing. */
function exclude(state: RuleState, incident: Span): void {
  const { excluded = [] } = state;
  if (looksCyclic(incident, excluded)) return;
  state.excluded = [...excluded, { from: floorTo(incident.from, HOUR), to: ceilTo(incident.to, HOUR) }];
}

/** If any window is significantly worse than a baseline, the drop from its change point on. */
function findDrop(
  test: DropTest,
  baselines: readonly BaselineAt[],
  windows: readonly Window[],
  bucket: Span,
  earliest: number,
): Finding | undefined {
  for (const baselineAt of baselines) {
    const significant = findFalls(test, baselineAt, windows).filter((fall) => isSignificant(test, fall));
    if (significant.length === 0) continue;
    const candidates = findFalls(test, baselineAt, everyWindowEndingWith(bucket, test.timeline.buckets, earliest));
    const fall = fallFromOnset([...significant, ...candidates]);
    if (fall) return describe(test, fall);
  }
  return undefined;
}

function describe(test: DropTest, fall: Fall): Finding {
  const { statistic, timeline } = test;
  const { window, baseline, seen, expected } = fall;
  const reach = Z_95 * Math.sqrt(samplingVariance(seen, seen));
  const ends = [-reach, reach].map((shift) => statistic.unscale(statistic.scale(seen.value) + shift));
  const { from, to, version, isReference } = baseline;
  return {
    onset: timeline.firstFrom(window.from)?.from ?? window.from,
    value: seen.value,
    low: Math.min(...ends),
    high: Math.max(...ends),
    labelled: Math.round(seen.labelled),
    baseline: expected.value,
    against: { from, to, version, isReference },
    isTentative: !baseline.rulesOutCycle(window) && !exceedsCycle(test, fall),
  };
}
