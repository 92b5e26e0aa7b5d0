import { BREAK_KINDS, type BreakKind, measureWindow } from "./break-measures.ts";
import type { FeatureBreak } from "./feature-break.ts";
import { DAY_MS, type FeatureDay, HOUR_MS, type WindowHours } from "./feature-days.ts";
import { FeatureProfile, VALUE_TYPES } from "./feature-profile.ts";

export const HISTORY_MS = 28 * DAY_MS;
export const LEAST_ROWS = 20;
const WEEK_MS = 7 * DAY_MS;
/** With fewer days than this, a counter's next day lies much further from the pool than any day within it. */
const LEAST_DAYS = 4;
/** A feature whose healthy days lie this far from the pool wanders, as the weather does. */
const WANDERING_DISTANCE = 0.3;

interface Usual {
  /** The largest measure of each kind among the history's windows. A kind that is absent is not tested. */
  sizes: Partial<Record<BreakKind, number>>;
  mostRows: number;
}

/** What one UTC day of a feature is tested against. It takes a few kilobytes, and holds for the whole day. */
export interface BreakBaseline {
  dayMs: number;
  categorical: boolean;
  pool: FeatureProfile;
  usual: Record<WindowHours, Usual>;
}

/**
 * Pools the 28 days before `dayMs`, and measures each of their windows against that pool. Other days are ignored.
 *
 * Days with a break are left out, so that a lasting break stays broken and a past one does not hide the next.
 * Nothing is tested until there is a day of history. Only missing values and types are tested until there is a week,
 * and for a feature that is constant on most days, such as a month or a release number.
 */
export function breakBaseline(
  days: readonly FeatureDay[],
  dayMs: number,
  breaks: readonly FeatureBreak[],
  { categorical = false }: { categorical?: boolean | undefined } = {},
): BreakBaseline {
  const faults = breaks.filter((one) => one.end?.reason !== "accepted" && !isRoutine(one, breaks));
  const history = days.filter(
    ({ startMs }) => startMs >= dayMs - HISTORY_MS && startMs < dayMs && !faults.some((one) => touches(one, startMs)),
  );
  const pool = FeatureProfile.merged(history.map((day) => day.whole));
  const kinds = testedKinds(history);
  const usualOf = (hours: WindowHours): Usual => {
    const windows = history.flatMap((day) => day.windows[hours]);
    return measureUsual(windows, pool, kinds, categorical);
  };
  return { dayMs, categorical, pool, usual: { 1: usualOf(1), 4: usualOf(4), 24: usualOf(24) } };
}

/**
 * A baseline in which no deviation is usual. If a day's steps find no break against it, they find none against the
 * real baseline of the same pool. That spares most features the measuring of 28 days of hours.
 */
export function strictestBaseline(pool: FeatureProfile, dayMs: number, categorical: boolean): BreakBaseline {
  const usual: Usual = { sizes: Object.fromEntries(BREAK_KINDS.map((kind) => [kind, 0])), mostRows: 0 };
  return { dayMs, categorical, pool, usual: { 1: usual, 4: usual, 24: usual } };
}

/** A break may have begun in the window before the one in which it was found. */
function touches({ sinceMs, windowHours, end }: FeatureBreak, dayMs: number): boolean {
  return sinceMs - windowHours * HOUR_MS < dayMs + DAY_MS && (end === null || end.atMs > dayMs);
}

/**
 * Whether a break that has ended is part of how the feature behaves. Left out of the history, it would alert again and
 * again. That holds for a jump in a feature that wanders, and for a break that came back a day or a week later.
 */
function isRoutine(one: FeatureBreak, breaks: readonly FeatureBreak[]): boolean {
  const repeats = (other: FeatureBreak): boolean =>
    other.end !== null &&
    other.symptom.kind === one.symptom.kind &&
    [DAY_MS, WEEK_MS].some((period) => Math.abs(Math.abs(other.sinceMs - one.sinceMs) - period) <= HOUR_MS);
  const wanders = one.symptom.kind === "jump" && one.usual >= WANDERING_DISTANCE;
  return one.end !== null && (wanders || breaks.some(repeats));
}

function testedKinds(history: readonly FeatureDay[]): readonly BreakKind[] {
  const [first, last] = [history[0]?.hours[0], history.at(-1)];
  const spanMs = first && last ? last.startMs + DAY_MS - first.startMs : 0;
  if (spanMs < DAY_MS) return [];
  // A feature may be newer than its model, so its week starts with its first value.
  const withValues = history.filter(({ whole }) => whole.missing < whole.rows);
  const firstValue = withValues[0]?.hours.find(({ profile }) => profile.missing < profile.rows);
  const hasWeek = last && firstValue && last.startMs + DAY_MS - firstValue.startMs >= WEEK_MS;
  const varies = 2 * withValues.filter(({ whole }) => isConstant(whole)).length <= withValues.length;
  return hasWeek && withValues.length >= LEAST_DAYS && varies ? BREAK_KINDS : ["missing", "type"];
}

function isConstant(profile: FeatureProfile): boolean {
  return VALUE_TYPES.reduce((sum, type) => sum + profile.cells(type).keys.length, 0) === 1;
}

function measureUsual(
  windows: readonly FeatureProfile[],
  pool: FeatureProfile,
  kinds: readonly BreakKind[],
  categorical: boolean,
): Usual {
  const usual: Usual = { sizes: {}, mostRows: Math.max(0, ...windows.map(({ rows }) => rows)) };
  // When traffic grows, the few windows that are large enough to test do not yet show the whole daily cycle.
  const testableRows = windows.reduce((sum, { rows }) => sum + (rows >= LEAST_ROWS ? rows : 0), 0);
  if (kinds.length === 0 || 2 * testableRows < pool.rows) return usual;
  for (const window of windows) {
    const measures = measureWindow(window, pool, categorical);
    for (const kind of kinds) {
      const measure = measures[kind];
      if (!measure) continue;
      // A small window still shows what nights are like, once its noise is taken off.
      const noise = measure.rows < LEAST_ROWS ? 1 / Math.sqrt(measure.rows) : 0;
      usual.sizes[kind] = Math.max(usual.sizes[kind] ?? 0, measure.size - noise);
    }
  }
  return usual;
}
