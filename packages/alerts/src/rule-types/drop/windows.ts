import { DAY, HOUR, MINUTE } from "@rocwatch/api";
import { ceilTo, type Span, type Tiers } from "@rocwatch/monitor";

/**
 * A window starts on a whole minute, hour or day. A window of one hour or one day is used only where no finer buckets
 * are kept.
 */
const LENGTHS = [
  ...[1, 2, 4, 8, 16, 32, 64].map((count) => ({ unit: MINUTE, count })),
  ...[HOUR, DAY].flatMap((unit) => [1, 2, 4, 8, 16, 32].map((count) => ({ unit, count }))),
];

export interface Window extends Span {
  /** The nominal length, before the start was rounded up to a bucket boundary. */
  length: number;
}

/** The windows that end with this bucket and start no earlier than `earliest`, shortest first. */
export function windowsEndingWith(bucket: Span, tiers: Tiers, earliest: number): Window[] {
  const size = tiers.finest(bucket.from);
  const windows: Window[] = [];
  for (const { unit, count } of LENGTHS) {
    if (unit < size || (unit > size && count === 1)) continue;
    const from = tiers.ceil(ceilTo(bucket.to - count * unit, unit));
    // After rounding, the two-hour window can be shorter than the 64-minute one, and is then skipped.
    if (from >= earliest && from < (windows.at(-1)?.from ?? bucket.to))
      windows.push({ from, to: bucket.to, length: count * unit });
  }
  return windows;
}
