import { DAY, HOUR, MINUTE } from "@rocwatch/api";
import { ceilTo, floorTo, type Span, type Tiers } from "@rocwatch/monitor";
import { LOOKBACK } from "../../event-time/bucket-reader.ts";

/**
 * A window starts on a whole minute, hour or day. A window of one hour or one day is used only where no finer buckets
 * are kept. A long window hardly changes in a minute, so it is tested only once in each `step`.
 */
const LENGTHS = [
  ...[1, 2, 4, 6, 8, 12, 16, 24, 32].map((count) => ({ unit: MINUTE, count, step: MINUTE })),
  ...[48, 64, 80, 96].map((count) => ({ unit: MINUTE, count, step: 2 * MINUTE })),
  ...[1, 2, 3, 4, 6, 8, 12, 16, 24, 32].map((count) => ({ unit: HOUR, count, step: 6 * MINUTE })),
  ...[1, 2, 3, 4, 6, 8, 16, 32].map((count) => ({ unit: DAY, count, step: 30 * MINUTE })),
];

export interface Window extends Span {
  /** The nominal length, before the start was rounded up to a bucket boundary. */
  length: number;
}

export const windowOf = (from: number, to: number): Window => ({ from, to, length: to - from });

/**
 * The windows to test that end with this bucket and start no earlier than `earliest`, shortest first. `previousEnd` is
 * the end of the bucket before it.
 */
export function windowsEndingWith(bucket: Span, previousEnd: number, tiers: Tiers, earliest: number): Window[] {
  const size = tiers.finest(bucket.from);
  const windows: Window[] = [];
  for (const { unit, count, step } of LENGTHS) {
    if (floorTo(bucket.to, step) <= previousEnd) break;
    if (unit < size || (unit > size && count === 1)) continue;
    const from = tiers.ceil(ceilTo(bucket.to - count * unit, unit));
    // After rounding, the two-hour window can be shorter than the 96-minute one, and is then skipped.
    if (from >= earliest && from < (windows.at(-1)?.from ?? bucket.to))
      windows.push({ from, to: bucket.to, length: count * unit });
  }
  return windows;
}

/**
 * Every window that ends with this bucket, shortest first. A backtest has finer buckets at hand than a live rule, and
 * they are left out so that both find the same onset.
 */
export function everyWindowEndingWith(bucket: Span, buckets: readonly Span[], earliest: number): Window[] {
  const minutesFrom = floorTo(bucket.from - LOOKBACK.minutes, HOUR);
  const hoursFrom = floorTo(bucket.from - LOOKBACK.hours, DAY);
  const starts = buckets
    .filter(({ from }) => from < bucket.to)
    .map(({ from }) => (from >= minutesFrom ? from : floorTo(from, from >= hoursFrom ? HOUR : DAY)));
  return [...new Set(starts)]
    .filter((from) => from >= Math.max(earliest, bucket.to - LOOKBACK.days))
    .reverse()
    .map((from) => windowOf(from, bucket.to));
}
