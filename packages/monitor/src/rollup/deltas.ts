import { DAY, HOUR, MINUTE } from "@rocwatch/api";
import { createSummary, type Summary, type Task } from "@rocwatch/metrics";
import { getOrAdd } from "@rocwatch/metrics/internal";
import { applyChange, type Change } from "../change.ts";
import { floorTo, type Tiers } from "./tiers.ts";

/** The segment that every event belongs to. */
export const ALL_EVENTS = "";

/** One tier, version and segment: a signed summary of the changes to each bucket, by its start. */
export interface Track {
  tier: number;
  version: string;
  segment: string;
  buckets: Map<number, Summary>;
}

/** Changes, gathered by the bucket that they belong to. */
export class Deltas {
  /** How many buckets are touched. */
  size = 0;
  readonly #task: Task;
  readonly #tiers: Tiers;
  /** By version, then segment, then tier. */
  readonly #tracks = new Map<string, Map<string, Map<number, Track>>>();

  constructor(task: Task, tiers: Tiers) {
    this.#task = task;
    this.#tiers = tiers;
  }

  /** Goes only into the finest bucket. Coarser ones are merged from those, which is cheaper. */
  add(change: Change): void {
    const { version, time, segments } = change.prediction;
    const tier = this.#tiers.finest(time);
    applyChange(this.#bucket(version, ALL_EVENTS, tier, time), change);
    for (const segment of segments) applyChange(this.#bucket(version, segment, tier, time), change);
  }

  /** Call once, after the last change. */
  rollUp(): Track[] {
    for (const [finer, coarser] of [
      [MINUTE, HOUR],
      [HOUR, DAY],
    ] as const) {
      for (const { version, segment, buckets } of this.#all().filter((track) => track.tier === finer)) {
        for (const [start, delta] of buckets) this.#bucket(version, segment, coarser, start).merge(delta);
      }
    }
    return this.#all();
  }

  #all(): Track[] {
    return [...this.#tracks.values()].flatMap((segments) =>
      [...segments.values()].flatMap((tiers) => [...tiers.values()]),
    );
  }

  #bucket(version: string, segment: string, tier: number, time: number): Summary {
    const segments = getOrAdd(this.#tracks, version, () => new Map<string, Map<number, Track>>());
    const tiers = getOrAdd(segments, segment, () => new Map<number, Track>());
    const { buckets } = getOrAdd(tiers, tier, () => ({ tier, version, segment, buckets: new Map() }));
    const start = floorTo(time, tier);
    const found = buckets.get(start);
    if (found) return found;
    this.size++;
    return getOrAdd(buckets, start, () => createSummary(this.#task));
  }
}
