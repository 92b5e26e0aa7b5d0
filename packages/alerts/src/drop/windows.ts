import { DAY, HOUR, MINUTE } from "@rocwatch/api";
import { ceilTo, type Span, type Tiers } from "@rocwatch/monitor";

/** Each length starts on an edge of its unit. A single hour or day is used only where no finer bucket is kept. */
const LENGTHS = [
  ...[1, 2, 4, 8, 16, 32, 64].map((count) => ({ unit: MINUTE, count })),
  ...[HOUR, DAY].flatMap((unit) => [1, 2, 4, 8, 16, 32].map((count) => ({ unit, count }))),
];

/** How far back windows reach in each unit. */
export const REACH = { minutes: 64 * MINUTE, hours: 32 * HOUR, days: 32 * DAY };

export interface Window extends Span {
  /** Before its start was moved to an edge. */
  length: number;
}

/** The windows that end with this bucket, shortest first. */
export function windowsEndingWith(bucket: Span, tiers: Tiers): Window[] {
  const size = tiers.finest(bucket.from);
  return LENGTHS.filter(({ unit, count }) => unit === size || (unit > size && count > 1)).map(({ unit, count }) => ({
    from: tiers.ceil(ceilTo(bucket.to - count * unit, unit)),
    to: bucket.to,
    length: count * unit,
  }));
}
