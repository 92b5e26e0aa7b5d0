import { DAY, HOUR } from "@rocwatch/api";
import { BASELINE, floorTo, type Span } from "@rocwatch/monitor";
import { addWindow, EMPTY_SUMS, nearestOverdispersion, overdispersionOf } from "./overdispersion.ts";
import type { BinnedCalibration } from "./statistics/calibrated.ts";
import type { Estimate, TestStatistic } from "./statistics/test-statistic.ts";
import { addStats, type Timeline } from "./timeline.ts";

const LENGTHS = [...[1, 2, 4, 8, 16].map((hours) => hours * HOUR), ...[1, 2, 4, 8, 16, 32].map((days) => days * DAY)];

/** What a window is compared with. */
export interface Baseline extends Span {
  /** The version that it was measured on, if that is not the one under test. */
  version?: string | undefined;
  /** The baseline's estimate for the window's hours of the day, or null while there are too few labels. */
  expected(window: Span): Estimate | null;
  /** The variance beyond sampling among the baseline's own windows of about this length. */
  overdispersion(length: number): number;
}

/** A complete baseline. Part of the store format. */
export interface StoredBaseline extends Span {
  whole: Estimate;
  /** The sufficient statistics of each UTC hour of the day. Empty where only daily buckets were kept. */
  byHour: number[][];
  /** The overdispersion at each window length. */
  excess: [length: number, variance: number][];
  /** For an estimate. */
  calibration?: BinnedCalibration | undefined;
}

function readEnough(statistic: TestStatistic, stats: Float64Array): Estimate | null {
  return (stats[0] ?? 0) >= BASELINE.leastLabels ? statistic.read(stats) : null;
}

function memoize<T>(work: (key: number) => T): (key: number) => T {
  const known = new Map<number, { value: T }>();
  return (key) => {
    const found = known.get(key) ?? { value: work(key) };
    known.set(key, found);
    return found.value;
  };
}

function measureOverdispersion(
  statistic: TestStatistic,
  timeline: Timeline,
  span: Span,
  length: number,
  expected: Baseline["expected"],
) {
  const inside = timeline.buckets.filter(({ from, to }) => from >= span.from && to <= span.to && to - from <= length);
  let sums = EMPTY_SUMS;
  for (const from of new Set(inside.map((bucket) => floorTo(bucket.from, length)))) {
    const own = statistic.read(timeline.sum({ from: Math.max(from, span.from), to: Math.min(from + length, span.to) }));
    const reference = expected({ from, to: from + length });
    if (own && reference) sums = addWindow(sums, statistic, own, reference);
  }
  return overdispersionOf(sums);
}

/**
 * While it is being learnt, the baseline is everything before a given time. Its overdispersion uses whole hours only.
 */
export function learningBaselines(statistic: TestStatistic, timeline: Timeline, start = 0): (end: number) => Baseline {
  const from = timeline.firstFrom(start)?.from ?? start;
  const wholeBefore = memoize((to) => readEnough(statistic, timeline.sum({ from, to })));
  const overdispersionBefore = memoize((to) =>
    memoize((length) => measureOverdispersion(statistic, timeline, { from, to }, length, () => wholeBefore(to))),
  );
  return (to) => ({
    from,
    to,
    expected: () => wholeBefore(to),
    overdispersion: (length) => nearestOverdispersion(LENGTHS, length, overdispersionBefore(floorTo(to, HOUR))),
  });
}

export function completeBaseline(
  statistic: TestStatistic,
  { from, to, whole, byHour, excess }: StoredBaseline,
  version?: string,
): Baseline {
  const known = new Map(excess);
  const sameHours = memoize((key) => {
    const [first, hours] = [key % 24, Math.floor(key / 24)];
    return readEnough(statistic, addStats(byHour.filter((_, hour) => (hour - first + 24) % 24 < hours))) ?? whole;
  });
  return {
    from,
    to,
    version,
    expected(window) {
      const first = Math.floor(window.from / HOUR);
      const hours = Math.ceil(window.to / HOUR) - first;
      return hours >= 24 ? whole : sameHours(24 * hours + (first % 24));
    },
    overdispersion: memoize((length) => nearestOverdispersion(LENGTHS, length, (near) => known.get(near) ?? null)),
  };
}

/** The baseline over this span of a timeline, or undefined if it has too few labels. */
export function measureBaseline(statistic: TestStatistic, timeline: Timeline, span: Span): StoredBaseline | undefined {
  const whole = readEnough(statistic, timeline.sum(span));
  if (!whole) return undefined;
  const buckets = timeline.buckets.filter(({ from }) => from >= span.from && from < span.to);
  const ofHour = (hour: number) => buckets.filter(({ from }) => Math.floor(from / HOUR) % 24 === hour);
  const nothing = timeline.sum(span).fill(0);
  const byHour = buckets.every(({ from, to }) => to - from <= HOUR)
    ? Array.from({ length: 24 }, (_, hour) => [
        ...addStats([nothing, ...ofHour(hour).map((bucket) => timeline.sum(bucket))]),
      ])
    : [];
  const stored: StoredBaseline = { ...span, whole, byHour, excess: [] };
  const { expected } = completeBaseline(statistic, stored);
  for (const length of LENGTHS) {
    const variance = measureOverdispersion(statistic, timeline, span, length, expected);
    if (variance !== null) stored.excess.push([length, variance]);
  }
  return stored;
}

/**
 * The complete baseline. It needs seven days with labels before `today`, and 1,000 labels and 24 hours before `end`.
 */
export function tryToComplete(
  statistic: TestStatistic,
  timeline: Timeline,
  today: number,
  end: number,
): StoredBaseline | undefined {
  const days = new Set(timeline.buckets.filter(({ from }) => from < today).map(({ from }) => floorTo(from, DAY)));
  const span = { from: timeline.buckets[0]?.from ?? end, to: end };
  const isReady =
    days.size >= BASELINE.days && end - span.from >= DAY && (timeline.sum(span)[0] ?? 0) >= BASELINE.labels;
  return isReady ? measureBaseline(statistic, timeline, span) : undefined;
}
