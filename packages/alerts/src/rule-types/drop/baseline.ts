import { DAY, HOUR } from "@rocwatch/api";
import { BASELINE, floorTo, type Span } from "@rocwatch/monitor";
import { averagesOutCycles, HOURS_A_WEEK, hasSeenLike, hourOfWeek, WEEK } from "./calendar.ts";
import { type DailyCycle, expectedByHour, measureDailyCycle } from "./daily-cycle.ts";
import { addWindow, atNearestLength, EMPTY_SUMS, overdispersionOf } from "./overdispersion.ts";
import type { BinnedCalibration } from "./statistics/calibrated.ts";
import { type Estimate, readEnough, samplingVariance, type TestStatistic } from "./statistics/test-statistic.ts";
import type { Timeline } from "./timeline.ts";
import { expectedByWeek, measureWeeklyCycle, type WeeklyCycle } from "./weekly-cycle.ts";

const LENGTHS = [...[1, 2, 4, 8, 16].map((hours) => hours * HOUR), ...[1, 2, 4, 8, 16, 32].map((days) => days * DAY)];

/** How the baseline's own windows of one length differed from what was expected of them, on the test scale. */
interface Swings {
  /** The variance beyond sampling. */
  overdispersion: number;
  /** The largest fall beyond sampling. Infinite if it is not known. */
  deepest: number;
}

const NO_SWINGS: Swings = { overdispersion: 0, deepest: Number.POSITIVE_INFINITY };

/** What a window is compared with. */
export interface Baseline extends Span {
  /** The version that it was measured on, if that is not the one under test. */
  version?: string | undefined;
  /** Set if its level is that of the reference data set. */
  isReference?: boolean | undefined;
  /** The baseline's estimate for the window's time of day and of the week, or null while there are too few labels. */
  expected(window: Span): Estimate | null;
  /** For windows of about this length. */
  swings(length: number): Swings;
  /** False if the window could differ from the baseline because of a cycle that the baseline has not seen yet. */
  rulesOutCycle(window: Span): boolean;
}

/** A complete baseline. Part of the store format. */
export interface StoredBaseline extends Span, DailyCycle {
  /** Set if weekends differ from weekdays. It then takes the place of `byHour`. */
  weekly?: WeeklyCycle | undefined;
  /** The swings at each window length. A baseline of format 3 has only the overdispersion. */
  excess: [length: number, overdispersion: number, deepest?: number][];
  /** For an estimate. */
  calibration?: BinnedCalibration | undefined;
}

function memoize<T>(work: (key: number) => T): (key: number) => T {
  const known = new Map<number, { value: T }>();
  return (key) => {
    let found = known.get(key);
    if (!found) {
      found = { value: work(key) };
      known.set(key, found);
    }
    return found.value;
  };
}

/** Null with too few windows to tell. */
function measureSwings(
  statistic: TestStatistic,
  timeline: Timeline,
  span: Span,
  length: number,
  expected: Baseline["expected"],
): Swings | null {
  const inside = timeline.buckets.filter(({ from, to }) => from >= span.from && to <= span.to && to - from <= length);
  let [sums, deepest] = [EMPTY_SUMS, 0];
  for (const from of new Set(inside.map((bucket) => floorTo(bucket.from, length)))) {
    const window = { from: Math.max(from, span.from), to: Math.min(from + length, span.to) };
    const [own, reference] = [statistic.read(timeline.sum(window)), expected(window)];
    if (!own || !reference) continue;
    sums = addWindow(sums, statistic, own, reference);
    const fall = statistic.scale(reference.value) - statistic.scale(own.value);
    deepest = Math.max(deepest, fall - 2 * Math.sqrt(samplingVariance(own, reference)));
  }
  const overdispersion = overdispersionOf(sums);
  return overdispersion === null ? null : { overdispersion, deepest };
}

/**
 * While it is being learnt, the baseline is everything before a given time. It has one level, so the cycles that it
 * has seen count as swings, which are measured on whole hours.
 */
export function learningBaselines(statistic: TestStatistic, timeline: Timeline): (end: number) => Baseline {
  const from = timeline.buckets[0]?.from ?? 0;
  const wholeBefore = memoize((to) => readEnough(statistic, timeline.sum({ from, to })));
  const swingsBefore = memoize((to) =>
    memoize((length) => measureSwings(statistic, timeline, { from, to }, length, () => wholeBefore(to))),
  );
  return memoize((to) => ({
    from: Math.min(from, to),
    to,
    expected: () => wholeBefore(to),
    swings: (length) => atNearestLength(LENGTHS, length, swingsBefore(floorTo(to, HOUR))) ?? NO_SWINGS,
    rulesOutCycle: (window) => hasSeenLike({ from, to }, window),
  }));
}

export function completeBaseline(statistic: TestStatistic, stored: StoredBaseline, version?: string): Baseline {
  const { from, to, weekly, excess } = stored;
  const known = new Map(
    excess.map(([length, overdispersion, deepest = NO_SWINGS.deepest]) => [length, { overdispersion, deepest }]),
  );
  const estimates = new Map<number, Estimate>();
  return {
    from,
    to,
    version,
    expected(window) {
      const hours = Math.ceil(window.to / HOUR) - Math.floor(window.from / HOUR);
      const key = HOURS_A_WEEK * hours + hourOfWeek(window.from);
      let estimate = estimates.get(key);
      if (!estimate) {
        estimate = weekly ? expectedByWeek(statistic, weekly, window) : expectedByHour(statistic, stored, window);
        estimates.set(key, estimate);
      }
      return estimate;
    },
    swings: memoize((length) => atNearestLength(LENGTHS, length, (near) => known.get(near) ?? null) ?? NO_SWINGS),
    rulesOutCycle: () => true,
  };
}

/** The baseline of the version that was replaced, which may have been too young to have seen every cycle. */
export const predecessorBaseline = (baseline: Baseline): Baseline => ({
  ...baseline,
  rulesOutCycle: (window) => hasSeenLike(baseline, window),
});

/** A reference data set has no times. So it gives the level, and the instance's own baseline the cycles and swings. */
export function referenceBaseline({ scale, unscale }: TestStatistic, level: Estimate, own: Baseline): Baseline {
  return {
    ...own,
    isReference: true,
    expected(window) {
      const [then, always] = [own.expected(window), own.expected({ from: 0, to: WEEK })];
      if (!then || !always || then === always) return level;
      return { ...level, value: unscale(scale(level.value) + scale(then.value) - scale(always.value)) };
    },
    rulesOutCycle: (window) => own.rulesOutCycle(window) || averagesOutCycles(window),
  };
}

/** The baseline over a timeline that lies within this span, or undefined if it has too few labels. */
export function measureBaseline(statistic: TestStatistic, timeline: Timeline, span: Span): StoredBaseline | undefined {
  const daily = measureDailyCycle(statistic, timeline);
  if (!daily) return undefined;
  const weekly = measureWeeklyCycle(statistic, timeline);
  const cycles = weekly ? { whole: daily.whole, byHour: [], weekly } : daily;
  const stored: StoredBaseline = { ...span, ...cycles, excess: [] };
  const { expected } = completeBaseline(statistic, stored);
  for (const length of LENGTHS) {
    const swings = measureSwings(statistic, timeline, span, length, expected);
    if (swings) stored.excess.push([length, swings.overdispersion, swings.deepest]);
  }
  return stored;
}

/** The complete baseline. It needs seven days with labels, and 1,000 labels, before `today`. */
export function tryToComplete(statistic: TestStatistic, timeline: Timeline, today: number): StoredBaseline | undefined {
  const isPast = ({ from }: Span): boolean => from < today;
  const days = new Set(timeline.buckets.filter(isPast).map(({ from }) => floorTo(from, DAY)));
  const span = { from: timeline.buckets[0]?.from ?? today, to: today };
  const isReady = days.size >= BASELINE.days && (timeline.sum(span)[0] ?? 0) >= BASELINE.labels;
  return isReady ? measureBaseline(statistic, timeline.filter(isPast), span) : undefined;
}
