import { DAY, HOUR, MINUTE } from "@rocwatch/api";
import type { Summary } from "@rocwatch/metrics";
import { countBelow } from "@rocwatch/metrics/internal";
import { ceilTo, floorTo, type Span, type SummarySource, type Tiers } from "@rocwatch/monitor";
import type { ActiveRule, AlertInstance } from "../core/instance.ts";

/** How far before the cursor buckets of each size are read. These are the longest windows that a rule can build from them. */
export const LOOKBACK = { minutes: 96 * MINUTE, hours: 32 * HOUR, days: 32 * DAY };

/** A span of time in which the instance has events to test. */
export interface Bucket extends Span {
  /** Labels or, for a rule that needs none, predictions. */
  count: number;
  /** See `revisionFor`. */
  revision: number;
  /** The summary before any label policy. Absent if the bucket was not read again because it has not changed. */
  summary?(): Summary;
}

export interface LoadedBuckets {
  from: number;
  /** Before this, buckets may be whole days. */
  hoursFrom: number;
  buckets: Bucket[];
  /** The total count of the buckets that start in the span. */
  count(span: Span): number;
  /** The sum of their revisions. */
  revision(span: Span): number;
}

export interface ReadPlan {
  /** What is to be tested now. */
  day: Span;
  /**
   * The start of a baseline that is still being learnt. From there up to any incident's onset, buckets are read by the
   * hour.
   */
  learningFrom: number | undefined;
  onset: number | undefined;
}

/** The bucket boundaries to read: days, then hours, then the finest buckets as the cursor gets near. */
export function edgesFor(tiers: Tiers, { day, learningFrom, onset }: ReadPlan) {
  const from = learningFrom === undefined ? floorTo(day.from - LOOKBACK.days, DAY) : tiers.ceil(learningFrom);
  const hoursFrom = Math.max(floorTo(day.from - LOOKBACK.hours, DAY), tiers.hoursFrom);
  const learntUntil = learningFrom === undefined ? from : (onset ?? day.to);
  const finestFrom = Math.max(tiers.floor(floorTo(day.from - LOOKBACK.minutes, HOUR)), from);
  const edges = new Set<number>(onset !== undefined && onset > from && onset < day.to ? [tiers.floor(onset)] : []);
  for (let time = from; time <= day.to; ) {
    edges.add(time);
    const size = Math.max(
      tiers.finest(time),
      time >= finestFrom ? 0 : time >= hoursFrom || time < ceilTo(learntUntil, DAY) ? HOUR : DAY,
    );
    time = floorTo(time, size) + size;
  }
  return { edges: [...edges].sort((a, b) => a - b), from, hoursFrom, finestFrom };
}

/**
 * The revision of a version or a range, without the changes that cannot affect the rule: new predictions that have no
 * label if it needs labels, and otherwise new labels. Like a revision, it only grows and adds up over ranges.
 */
export function revisionFor(
  history: SummarySource,
  { needsLabels }: ActiveRule,
  of: { revision: number; predictions: number; labelled: number },
): number {
  return of.revision + (needsLabels ? history.labelledIn(of) - of.predictions : of.predictions - of.labelled);
}

/** Reads an instance's buckets. The older ones, which are most of the bytes, are read again only if they may have changed. */
export class BucketReader {
  #older: { key: string; buckets: Bucket[] } | undefined;

  async load(
    history: SummarySource,
    instance: AlertInstance,
    plan: ReadPlan,
    { whole = false } = {},
  ): Promise<LoadedBuckets> {
    const { edges, from, hoursFrom, finestFrom } = edgesFor(history.tiers, plan);
    const split = countBelow(edges, finestFrom);
    const { rule, version, selection } = instance;
    const read = async (some: number[]) => {
      const ranges = (await history.ranges(selection, some)).filter((range) => range.predictions > 0);
      const buckets = ranges.map((range) => ({
        from: range.from,
        to: range.to,
        count: rule.needsLabels ? history.labelledIn(range) : range.predictions,
        revision: revisionFor(history, rule, range),
        summary: () => range.summary(),
      }));
      return buckets.filter(({ count }) => count > 0);
    };

    const recent = await read(edges.slice(split));
    const olderRevision = recent.reduce((rest, { revision }) => rest - revision, revisionFor(history, rule, version));
    const key = `${from} ${hoursFrom} ${finestFrom} ${split} ${olderRevision}`;
    let older = this.#older?.key === key && !whole ? this.#older.buckets : undefined;
    if (!older) {
      older = await read(edges.slice(0, split + 1));
      this.#older = { key, buckets: older.map(({ summary: _, ...bucket }) => bucket) };
    }
    return withCounts({ from, hoursFrom, buckets: [...older, ...recent] });
  }
}

function withCounts(loaded: Omit<LoadedBuckets, "count" | "revision">): LoadedBuckets {
  const starts = loaded.buckets.map(({ from }) => from);
  const sumOf = (field: "count" | "revision") => {
    const before = [0];
    for (const bucket of loaded.buckets) before.push((before.at(-1) ?? 0) + bucket[field]);
    const sumBefore = (time: number): number => before[countBelow(starts, time)] ?? 0;
    return ({ from, to }: Span): number => Math.max(sumBefore(to) - sumBefore(from), 0);
  };
  return { ...loaded, count: sumOf("count"), revision: sumOf("revision") };
}
