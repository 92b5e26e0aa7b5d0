import { DAY, HOUR, MINUTE } from "@rocwatch/api";

/** From `from` up to, and not including, `to`. */
export interface Span {
  from: number;
  to: number;
}

/** Consecutive buckets of one tier. */
export interface BucketRun extends Span {
  tier: number;
}

/** A tier is named by the length of its buckets. */
export const ALL_TIERS = [MINUTE, HOUR, DAY];

export const floorTo = (time: number, size: number): number => Math.floor(time / size) * size;
export const ceilTo = (time: number, size: number): number => Math.ceil(time / size) * size;

/**
 * The retention of a model's buckets: minutes are kept for 2 days, hours for 90 days, and days forever.
 * Retention counts back from the model's newest prediction, which never moves backwards. So a backfill of old data
 * behaves like live data, and an expired bucket never returns. Each cutoff is a bucket edge of the next tier.
 */
export class Tiers {
  /** The tiers that this kind of summary has, shortest first. */
  readonly sizes: readonly number[];
  readonly minutesFrom: number;
  readonly hoursFrom: number;

  constructor(newestPredictionAt: number, sizes: readonly number[] = ALL_TIERS) {
    this.sizes = sizes;
    this.minutesFrom = floorTo(newestPredictionAt - 2 * DAY, HOUR);
    this.hoursFrom = floorTo(newestPredictionAt - 90 * DAY, DAY);
  }

  /** Buckets of this tier that start before the returned time have expired. */
  keptFrom(tier: number): number {
    return tier === MINUTE ? this.minutesFrom : tier === HOUR ? this.hoursFrom : Number.NEGATIVE_INFINITY;
  }

  /** The length of the shortest bucket that is kept for this time. */
  finest(time: number): number {
    for (const tier of this.sizes) if (time >= this.keptFrom(tier)) return tier;
    return DAY;
  }

  floor(time: number): number {
    return floorTo(time, this.finest(time));
  }

  ceil(time: number): number {
    return ceilTo(time, this.finest(time));
  }
}

/**
 * Covers each span with the longest buckets that fit in it. The spans must be adjacent, and start and end on bucket edges.
 * @example 23:00 to 01:30 two days later takes one hour, one day, one hour and 30 minutes.
 */
export function cover(spans: readonly Span[], sizes: readonly number[]): BucketRun[] {
  const runs: BucketRun[] = [];
  function add(from: number, to: number, level: number): void {
    const tier = sizes[level];
    if (tier === undefined || from >= to) return;
    const [start, end] = [ceilTo(from, tier), floorTo(to, tier)];
    add(from, start < end ? start : to, level - 1);
    if (start >= end) return;
    const last = runs.at(-1);
    if (last?.tier === tier) last.to = end;
    else runs.push({ from: start, to: end, tier });
    add(end, to, level - 1);
  }
  for (const { from, to } of spans) add(from, to, sizes.length - 1);
  return runs;
}
