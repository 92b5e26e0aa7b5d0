// The overdispersion of windows shorter than an hour. Minute buckets expire before a week, so it is accumulated as the
// cursor passes them.
import { HOUR, MINUTE } from "@rocwatch/api";
import { addWindow, atNearestLength, EMPTY_SUMS, overdispersionOf, type VarianceSums } from "./overdispersion.ts";
import { samplingVariance, type TestStatistic } from "./statistics/test-statistic.ts";
import type { Timeline } from "./timeline.ts";

const LENGTHS = [1, 2, 4, 10, 15, 30].map((minutes) => minutes * MINUTE);
const HOURS_GATHERED = 7 * 24;
/** An hour with a larger sampling variance has too few labels, or an outlier, and is left out. */
const MAX_HOUR_VARIANCE = 0.04;

/** Part of the store format. */
export interface IntraHourVariance {
  /** The end of the last hour that has been added. */
  until: number;
  hours: number;
  byLength: VarianceSums[];
}

export function withHour(
  known: IntraHourVariance | undefined,
  statistic: TestStatistic,
  timeline: Timeline,
  from: number,
): IntraHourVariance | undefined {
  const { until = 0, hours = 0, byLength = [] } = known ?? {};
  if (from < until || hours >= HOURS_GATHERED) return known;
  const to = from + HOUR;
  const hour = statistic.read(timeline.sum({ from, to }));
  if (!hour || samplingVariance(hour, hour) > MAX_HOUR_VARIANCE) return { until: to, hours, byLength };
  const updated = LENGTHS.map((length, i) => {
    let sums = byLength[i] ?? EMPTY_SUMS;
    for (let start = from; start < to; start += length) {
      const own = statistic.read(timeline.sum({ from: start, to: start + length }));
      if (own) sums = addWindow(sums, statistic, own, hour);
    }
    return sums;
  });
  return { until: to, hours: hours + 1, byLength: updated };
}

export function intraHourVariance(known: IntraHourVariance | undefined, length: number): number {
  if (!known || length >= HOUR) return 0;
  const knownAt = (near: number) => overdispersionOf(known.byLength[LENGTHS.indexOf(near)] ?? EMPTY_SUMS);
  return atNearestLength(LENGTHS, length, knownAt) ?? 0;
}
