import { DAY, HOUR } from "@rocwatch/api";
import { floorTo, type Span } from "@rocwatch/monitor";

export const WEEK = 7 * DAY;
export const HOURS_A_WEEK = WEEK / HOUR;
export const WEEKEND_HOURS = 48;
/** The hours of the week at which a Saturday can start: Friday 10:00 UTC in the far east, to Saturday 12:00 UTC. */
export const WEEKEND_STARTS = { first: 4 * 24 + 10, last: 5 * 24 + 12 };
/** Two times of day that are this close count as the same. */
const SAME_TIME_MS = 2 * HOUR;

/** Hour 0 starts on Monday at 00:00 UTC. Time 0 was a Thursday. */
export const hourOfWeek = (time: number): number => (Math.floor(time / HOUR) + 3 * 24) % HOURS_A_WEEK;

/** Whether `hour` is one of `count` hours from `first` on, in a week that wraps around. */
export const isAmong = (hour: number, first: number, count: number): boolean =>
  (hour - first + 2 * HOURS_A_WEEK) % HOURS_A_WEEK < count;

/** The start of each hour that the span touches. */
export function hoursIn({ from, to }: Span): number[] {
  const first = Math.floor(from / HOUR);
  return Array.from({ length: Math.ceil(to / HOUR) - first }, (_, i) => (first + i) * HOUR);
}

/** Whether this hour of the week is on a weekday in every time zone. */
function isMidweek(hour: number): boolean {
  const { first, last } = WEEKEND_STARTS;
  return !isAmong(hour, first, last - first + WEEKEND_HOURS);
}

/**
 * Whether `seen` has an hour like each of the window's, so that no daily or weekly cycle can make the two differ.
 * Alike are the same hour of the week, and the same hour of two weekdays.
 */
export function hasSeenLike(seen: Span, window: Span): boolean {
  if (seen.to - seen.from >= WEEK) return true;
  const known = new Set(hoursIn({ from: seen.from, to: floorTo(seen.to, HOUR) }).map(hourOfWeek));
  // A model that started on a Monday morning is taken to have started on a weekday.
  const weekdayHours = [...known].filter((hour) => isMidweek(hour) || hourOfWeek(seen.from) < 24);
  const knownOnWeekdays = new Set(weekdayHours.map((hour) => hour % 24));
  return hoursIn(window)
    .map(hourOfWeek)
    .every((hour) => known.has(hour) || (isMidweek(hour) && knownOnWeekdays.has(hour % 24)));
}

/** Whether the window is at least a whole weekday, over which a daily cycle averages out. */
export const averagesOutCycles = (window: Span): boolean =>
  window.to - window.from >= WEEK ||
  (window.to - window.from >= DAY && hoursIn(window).map(hourOfWeek).every(isMidweek));

/**
 * Whether an incident looks like a cycle, however large it was. A short one must have begun at about the time of day
 * of an earlier one. A long one must have filled a weekend, or the days between two.
 */
export function looksCyclic({ from, to }: Span, earlier: readonly Span[]): boolean {
  if (to - from >= DAY) return to - from < WEEK - DAY && ![from, to].map(hourOfWeek).some(isMidweek);
  return earlier.some((other) => {
    const gap = from - other.from + SAME_TIME_MS;
    return gap >= DAY && gap % DAY <= 2 * SAME_TIME_MS;
  });
}
