import { HOUR } from "@rocwatch/api";
import type { Span } from "@rocwatch/monitor";
import { blend, type Estimate, readEnough, samplingVariance, type TestStatistic } from "./statistics/test-statistic.ts";
import { addStats, type Timeline } from "./timeline.ts";

/** A metric over some days, and by the hour of the day. Part of the store format. */
export interface DailyCycle {
  whole: Estimate;
  /** The sufficient statistics of each UTC hour of the day. Empty where only daily buckets were kept. */
  byHour: number[][];
  /**
   * For a window of 1, 2 … 23 hours, the share of the differences between times of day that is not noise. A baseline
   * of format 3 has none, and its hours count in full.
   */
  shrinkage?: number[];
}

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

function readHours(statistic: TestStatistic, byHour: number[][], first: number, count: number): Estimate | null {
  return readEnough(statistic, addStats(byHour.filter((_, hour) => (hour - first + 24) % 24 < count)));
}

/** The James-Stein factor. Without it, a model that has no cycle would be compared with a noisy part of its baseline. */
function measureShrinkage(statistic: TestStatistic, { whole, byHour }: DailyCycle, count: number): number {
  let [squares, noise] = [0, 0];
  // Runs of hours that mostly overlap say little more than one of them.
  for (const first of HOURS.filter((hour) => hour % Math.ceil(count / 4) === 0)) {
    const part = readHours(statistic, byHour, first, count);
    if (!part) continue;
    squares += (statistic.scale(part.value) - statistic.scale(whole.value)) ** 2;
    noise += samplingVariance(part, whole) * (1 - part.labelled / whole.labelled);
  }
  return squares > noise ? 1 - noise / squares : 0;
}

/** Undefined if the timeline has too few labels. */
export function measureDailyCycle(statistic: TestStatistic, timeline: Timeline): DailyCycle | undefined {
  const total = timeline.total();
  const whole = readEnough(statistic, total);
  if (!whole) return undefined;
  if (!timeline.isHourly()) return { whole, byHour: [] };
  const byHour = timeline.sumsBy(24, (time) => Math.floor(time / HOUR) % 24).map((stats) => [...stats]);
  const shrinkage = HOURS.slice(1).map((count) => measureShrinkage(statistic, { whole, byHour }, count));
  return { whole, byHour, shrinkage };
}

/** What to expect in the window's hours of the day. */
export function expectedByHour(statistic: TestStatistic, cycle: DailyCycle, window: Span): Estimate {
  const first = Math.floor(window.from / HOUR);
  const count = Math.ceil(window.to / HOUR) - first;
  const weight = count >= 24 ? 0 : (cycle.shrinkage?.[count - 1] ?? 1);
  const same = weight > 0 && readHours(statistic, cycle.byHour, first % 24, count);
  return same ? blend(statistic, same, cycle.whole, weight) : cycle.whole;
}
