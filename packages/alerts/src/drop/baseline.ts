import { DAY, HOUR } from "@rocwatch/api";
import { BASELINE, floorTo, type Span } from "@rocwatch/monitor";
import { type Gauge, type Reading, samplingVariance } from "./gauge.ts";
import { addSlices, type Timeline } from "./timeline.ts";

const MIN_WINDOWS = 5;
/** Minutes are not kept for a whole week, so shorter windows are taken to vary as an hour does. */
const LENGTHS = [...[1, 2, 4, 8, 16].map((hours) => hours * HOUR), ...[1, 2, 4, 8, 16, 32].map((days) => days * DAY)];

/** What a window is held against. */
export interface Baseline {
  /** The part that is like the window, or null while there are too few labels. */
  like(window: Span): Reading | null;
  /** How much the baseline's own windows of about this length vary beyond what sampling explains. */
  excessVariance(length: number): number;
}

/** A complete baseline. Part of the store format. */
export interface StoredBaseline extends Span {
  whole: Reading;
  /** A slice for each UTC hour of the day, or none where only days were kept. */
  byHour: number[][];
  excess: [length: number, variance: number][];
}

function readEnough(gauge: Gauge, slice: Float64Array): Reading | null {
  return (slice[0] ?? 0) >= BASELINE.leastLabels ? gauge.read(slice) : null;
}

function measureExcess(gauge: Gauge, timeline: Timeline, span: Span, length: number, like: Baseline["like"]) {
  const inside = timeline.buckets.filter(({ from, to }) => from >= span.from && to <= span.to && to - from <= length);
  let [windows, squares, freedom, sampling] = [0, 0, 0, 0];
  for (const from of new Set(inside.map((bucket) => floorTo(bucket.from, length)))) {
    const window = { from, to: Math.min(from + length, span.to) };
    const [own, reference] = [gauge.read(timeline.sum(window)), like({ from, to: from + length })];
    if (!own || !reference) continue;
    windows++;
    squares += (gauge.scale(own.value) - gauge.scale(reference.value)) ** 2;
    // A window is part of its own reference, which hides that share of its variance.
    freedom += 1 - own.labelled / reference.labelled;
    sampling += samplingVariance(own, reference);
  }
  return windows >= MIN_WINDOWS && freedom > 0 ? Math.max(squares / freedom - sampling / windows, 0) : null;
}

function nearestFirst(length: number): number[] {
  return LENGTHS.toSorted((a, b) => Math.abs(Math.log(a / length)) - Math.abs(Math.log(b / length)));
}

/** Until the baseline is complete, it is all that came before `end`. */
export function learningBaseline(gauge: Gauge, timeline: Timeline, end: number): Baseline {
  const span = { from: 0, to: end };
  const whole = readEnough(gauge, timeline.sum(span));
  return {
    like: () => whole,
    excessVariance(length) {
      for (const near of nearestFirst(length)) {
        const excess = measureExcess(gauge, timeline, span, near, () => whole);
        if (excess !== null) return excess;
      }
      return 0;
    },
  };
}

export function completeBaseline(gauge: Gauge, { whole, byHour, excess }: StoredBaseline): Baseline {
  const known = new Map(excess);
  const likes = new Map<number, Reading>();
  return {
    like({ from, to }) {
      const [first, hours] = [Math.floor(from / HOUR), Math.ceil(to / HOUR) - Math.floor(from / HOUR)];
      if (hours >= 24) return whole;
      const key = 24 * hours + (first % 24);
      const slices = () => byHour.filter((_, hour) => (hour - (first % 24) + 24) % 24 < hours);
      const like = likes.get(key) ?? readEnough(gauge, addSlices(slices())) ?? whole;
      likes.set(key, like);
      return like;
    },
    excessVariance: (length) => known.get(nearestFirst(length).find((near) => known.has(near)) ?? 0) ?? 0,
  };
}

/** The baseline, once seven days with labels lie before `today` and 1,000 labels before `end`. */
export function tryToComplete(
  gauge: Gauge,
  timeline: Timeline,
  today: number,
  end: number,
): StoredBaseline | undefined {
  const days = new Set(timeline.buckets.filter(({ from }) => from < today).map(({ from }) => floorTo(from, DAY)));
  const span = { from: timeline.buckets[0]?.from ?? end, to: end };
  const whole = gauge.read(timeline.sum(span));
  if (days.size < BASELINE.days || !whole || whole.labelled < BASELINE.labels) return undefined;

  const buckets = timeline.buckets.filter(({ from }) => from < end);
  const ofHour = (hour: number) => buckets.filter(({ from }) => Math.floor(from / HOUR) % 24 === hour);
  const nothing = timeline.sum(span).fill(0);
  const byHour = buckets.every(({ from, to }) => to - from <= HOUR)
    ? Array.from({ length: 24 }, (_, hour) => [
        ...addSlices([nothing, ...ofHour(hour).map((bucket) => timeline.sum(bucket))]),
      ])
    : [];
  const stored: StoredBaseline = { ...span, whole, byHour, excess: [] };
  const { like } = completeBaseline(gauge, stored);
  for (const length of LENGTHS) {
    const excess = measureExcess(gauge, timeline, span, length, like);
    if (excess !== null) stored.excess.push([length, excess]);
  }
  return stored;
}
