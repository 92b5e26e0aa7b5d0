// The drop rule as a state machine that steps through one day's buckets. It has no clock, and reads and writes nothing.
import { DAY, HOUR, MINUTE } from "@rocwatch/api";
import { BASELINE, floorTo, type Span, type Tiers } from "@rocwatch/monitor";
import type { Progress, RuleState } from "../../core/state.ts";
import {
  type Baseline,
  completeBaseline,
  learningBaselines,
  measureBaseline,
  type StoredBaseline,
  tryToComplete,
} from "./baseline.ts";
import { type DropTest, findDrop, hasRecovered, type Reference } from "./decisions.ts";
import { type IntraHourVariance, withHour } from "./intra-hour-variance.ts";
import type { TestStatistic } from "./statistics/test-statistic.ts";
import type { Timeline } from "./timeline.ts";
import { type Window, windowsEndingWith } from "./windows.ts";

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
}

/** Tests each bucket of the day, and returns the instance's own baseline if that is complete by now. */
export function testDay(progress: Progress, setup: DropDay): StoredBaseline | undefined {
  const { day, statistic, timeline, tiers, siblings, pinned, predecessor } = setup;
  const state: DropState = progress.state;
  const today = floorTo(day.from, DAY);
  const learntUntil = (time: number): number => Math.min(time, state.incident?.onset ?? time);
  const stored = setup.stored ?? (pinned ? undefined : tryToComplete(statistic, timeline, today, learntUntil(today)));
  if (stored && !setup.stored) state.windowsFrom = Math.max(state.windowsFrom, stored.to);
  const fixed = pinned ?? (stored && completeBaseline(statistic, stored));
  let own: Reference = fixed ? () => fixed : learningBaselines(statistic, timeline);
  let references = predecessor && !fixed ? [own, () => predecessor] : [own];
  const earliest = pinned && pinned.version === undefined ? pinned.to : 0;

  for (const bucket of timeline.buckets.filter(({ from }) => from >= day.from)) {
    const { incident } = state;
    const lastHour = floorTo(bucket.from, HOUR) - HOUR;
    if (!incident && lastHour >= state.windowsFrom && tiers.finest(lastHour) === MINUTE) {
      state.ripple = withHour(state.ripple, statistic, timeline, lastHour);
    }
    const test = { statistic, timeline, siblings, intraHour: state.ripple };
    const windows = windowsEndingWith(bucket, tiers, Math.max(state.windowsFrom, earliest));
    if (incident) {
      const baseline = (incident.against?.version !== undefined && predecessor) || own(incident.onset);
      const isOver =
        hasRecovered(test, baseline, windows, incident.onset) ||
        (!fixed && isAsOnFirstDay(test, baseline, windows, incident.onset));
      if (isOver) progress.resolve(bucket.to);
      if (isOver && !fixed && wouldDominateBaseline(own(incident.onset), bucket.to)) {
        state.baselineFrom = bucket.to;
        own = learningBaselines(statistic, timeline, bucket.to);
        references = [own];
      }
    } else if (setup.mayFire) {
      const drop = findDrop(test, references, windows);
      if (drop) progress.fire(drop, bucket.to);
    }
  }

  const { from, to, expected } = own(learntUntil(day.to));
  const estimate = expected({ from: 0, to: DAY });
  state.reference = estimate && { from, to, value: estimate.value, complete: Boolean(fixed) };
  return stored;
}

/**
 * A baseline of a few hours may cover only the peak of a daily cycle. The rest of the day then looks like an
 * incident, and varies too much to ever resolve. So this tests for recovery on the same hours of a later day.
 */
function isAsOnFirstDay(
  test: DropTest,
  { from, to, version }: Baseline,
  windows: readonly Window[],
  onset: number,
): boolean {
  if (version !== undefined || to - from >= DAY) return false;
  const alike = windows.filter(
    (window) => window.from >= from + DAY && ((window.from - from) % DAY) + window.to - window.from <= to - from,
  );
  const measured =
    alike.some((window) => window.to % HOUR === 0) && measureBaseline(test.statistic, test.timeline, { from, to });
  return Boolean(measured && hasRecovered(test, completeBaseline(test.statistic, measured), alike, onset));
}

/**
 * An incident that ends in the first week becomes part of the baseline. If it lasts beyond that week and is longer
 * than the healthy time before it, it would make up most of the baseline, so learning starts again instead.
 */
function wouldDominateBaseline({ from, to: onset }: Span, resolvedAt: number): boolean {
  return resolvedAt > floorTo(from, DAY) + BASELINE.days * DAY && resolvedAt - onset > onset - from;
}
