import { randomUUID } from "node:crypto";
import { DAY, HOUR } from "@rocwatch/api";
import {
  countBelow,
  ROW_SAMPLE,
  sampleKey,
  sampleLimits,
  sampleStratum,
  taskDefinition,
} from "@rocwatch/metrics/internal";
import { LRUCache } from "lru-cache";
import { ProfileSet } from "../features/profile-set.ts";
import type { FeatureSource, ProfileRange, Reference, SampledRow } from "../features/source.ts";
import { floorTo } from "../rollup/tiers.ts";
import type { JoinedEvents } from "./joined-events.ts";
import { sampledRows } from "./sampled-rows.ts";

/** A version's predictions that have features, oldest first. */
interface Timeline {
  rows: Int32Array;
  times: Float64Array;
}

/** A rule reads the 28 days before each step, and the hours of the last three, for each version that is live. */
const RANGES_CACHED = 400;
const NO_ROWS: Timeline = { rows: new Int32Array(), times: new Float64Array() };

const between = ({ rows, times }: Timeline, from: number, to: number): Int32Array =>
  rows.subarray(countBelow(times, from), countBelow(times, to));

/**
 * The features of files, as a server would have known them at each moment of a backtest. Features count from their
 * prediction's time. The events must have been joined with `keepTimes`.
 */
export class FeatureReplay {
  readonly #id = randomUUID();
  readonly #joined: JoinedEvents;
  readonly #reference: Reference | undefined;
  readonly #timelines = new Map<string, Timeline>();
  readonly #cache = new LRUCache<string, ProfileSet>({ max: RANGES_CACHED });

  constructor(joined: JoinedEvents, reference?: Reference) {
    this.#joined = joined;
    this.#reference = reference;
    const { features, time, version } = joined;
    const all = new Int32Array(features.table.size > 0 ? version.length : 0).map((_, row) => row);
    const sorted = all.filter((row) => features.has(row)).sort((a, b) => time.get(a) - time.get(b));
    for (const { name, index } of joined.versions.values()) {
      const rows = sorted.filter((row) => version.get(row) === index);
      this.#timelines.set(name, { rows, times: Float64Array.from(rows, (row) => time.get(row)) });
    }
  }

  /** It knows the events up to and including `now`. Undefined if there are neither features nor a reference. */
  at(now: number): FeatureSource | undefined {
    const { features } = this.#joined.features.table;
    if (features.length === 0 && !this.#reference) return undefined;
    const timelines = (versions: readonly string[]) => versions.map((name) => this.#timelines.get(name) ?? NO_ROWS);
    return {
      id: this.#id,
      list: async () => features,
      ranges: async (versions, edges) =>
        edges.slice(1).map((to, i) => this.#range(timelines(versions), edges[i] ?? to, to, now)),
      sample: async (versions, span) => timelines(versions).flatMap((timeline) => this.#sample(timeline, span, now)),
      reference: async () => this.#reference,
    };
  }

  #range(timelines: Timeline[], from: number, to: number, now: number): ProfileRange {
    const { features } = this.#joined;
    const parts = timelines.map((timeline) => between(timeline, from, Math.min(to, now + 1)));
    const rows = parts.reduce((sum, { length }) => sum + length, 0);
    // A run of a timeline is known by its first row and its length.
    const key = parts.map((part) => `${part[0]}+${part.length}`).join();
    const profiles = (): ProfileSet => {
      const known = this.#cache.get(key);
      if (known) return known;
      const set = new ProfileSet();
      for (const part of parts) set.merge(features.table.profiles(features.recordsOf(part)));
      this.#cache.set(key, set);
      return set;
    };
    return { from, to, rows, revision: rows, profiles };
  }

  /** By the server's rule, so that a backtest finds a cause only where a server would have had the rows for it. */
  #sample(timeline: Timeline, { from, to }: { from: number; to: number }, now: number): SampledRow[] {
    const joined = this.#joined;
    const chances = new Map<number, number>();
    const start = Math.max(from, timeline.times[0] ?? to);
    const end = Math.min(to, now + 1, (timeline.times.at(-1) ?? 0) + 1);
    const periods: [length: number, capacity: number, since: number][] = [
      [DAY, ROW_SAMPLE.perDay, start],
      [HOUR, ROW_SAMPLE.perHour, Math.max(start, now - ROW_SAMPLE.hourlyDays * DAY)],
    ];
    for (const [length, capacity, since] of periods) {
      for (let at = floorTo(since, length); at < end; at += length) {
        const rows = Array.from(between(timeline, at, Math.min(at + length, now + 1)), (row) => this.#place(row));
        const limits = sampleLimits(rows, capacity);
        for (const { row, key, stratum } of rows) {
          const [limit, time] = [limits[stratum] ?? 1, joined.time.get(row)];
          if (key < limit && time >= from && time < to) chances.set(row, Math.max(limit, chances.get(row) ?? 0));
        }
      }
    }
    return sampledRows(joined, [...chances.keys()], [...chances.values()], now);
  }

  #place(row: number) {
    const { context, output, decision } = this.#joined;
    const hasScore = taskDefinition(context.task).hasThreshold;
    const stratum = hasScore ? sampleStratum(output.get(row), decision.get(row) === 1) : 0;
    return { row, key: sampleKey(this.#joined.idOf(row) ?? String(row)), stratum };
  }
}
