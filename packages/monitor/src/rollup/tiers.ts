import { DAY, HOUR, MINUTE } from "@rocwatch/api";

/** From `from` up to, and not including, `to`. */
export interface Span {
  from: number;
  to: number;
}

export const floorTo = (time: number, size: number): number => Math.floor(time / size) * size;
export const ceilTo = (time: number, size: number): number => Math.ceil(time / size) * size;

/**
 * Which buckets a model still has: minutes for 2 days, hours for 90, and days for good. They count back from its
 * newest prediction, which only advances, so an old backfill behaves like live data and a bucket never comes back.
 * Each horizon is an edge of the next tier, so no bucket is ever half kept.
 */
export class Tiers {
  readonly minutesFrom: number;
  readonly hoursFrom: number;

  constructor(newestPredictionAt: number) {
    this.minutesFrom = floorTo(newestPredictionAt - 2 * DAY, HOUR);
    this.hoursFrom = floorTo(newestPredictionAt - 90 * DAY, DAY);
  }

  /** The length of the shortest bucket that is kept for this time. */
  finest(time: number): number {
    return time >= this.minutesFrom ? MINUTE : time >= this.hoursFrom ? HOUR : DAY;
  }

  floor(time: number): number {
    return floorTo(time, this.finest(time));
  }

  ceil(time: number): number {
    return ceilTo(time, this.finest(time));
  }
}

/** A span between bucket edges as at most five runs of buckets, each as coarse as fits. */
export function cover({ from, to }: Span, tiers = [DAY, HOUR, MINUTE]): (Span & { tier: number })[] {
  const [tier, ...finer] = tiers;
  if (tier === undefined || from >= to) return [];
  const inner = { from: ceilTo(from, tier), to: floorTo(to, tier) };
  if (inner.from >= inner.to) return cover({ from, to }, finer);
  return [...cover({ from, to: inner.from }, finer), { ...inner, tier }, ...cover({ from: inner.to, to }, finer)];
}
