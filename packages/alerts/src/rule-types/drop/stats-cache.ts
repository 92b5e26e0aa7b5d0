import type { Summary } from "@rocwatch/metrics";
import type { Bucket } from "../../event-time/bucket-reader.ts";
import type { StatsExtractor, SufficientStats, TestStatistic } from "./statistics/test-statistic.ts";
import { Timeline } from "./timeline.ts";

/** Changed buckets are checked against the slicer together with this many before them, as one minute may have few scores. */
const NEIGHBOURS = 3;

type Read = (bucket: Bucket) => Summary | undefined;

/** A instance's slices. Decoding summaries is most of the rule's cost, so only buckets that have changed are sliced again. */
export class StatsCache {
  readonly #slicer: StatsExtractor;
  readonly #count: number;
  #known = new Map<number, { stamp: string; slice: SufficientStats }>();

  /** Every bucket must have its summary. */
  constructor(statistic: TestStatistic, buckets: readonly Bucket[], read: Read, guide: Summary | undefined) {
    this.#count = countOf(buckets);
    const summaries = buckets.flatMap((bucket) => read(bucket) ?? []);
    this.#slicer = statistic.slicer(summaries, guide);
    buckets.forEach(({ from, stamp }, i) => {
      if (summaries[i]) this.#known.set(from, { stamp, slice: this.#slicer.slice(summaries[i]) });
    });
  }

  /** Undefined when these buckets need new slices altogether. */
  timeline(buckets: readonly Bucket[], read: Read): Timeline | undefined {
    const { suits } = this.#slicer;
    const isChanged = buckets.map(({ from, stamp }) => this.#known.get(from)?.stamp !== stamp);
    const summaries = buckets.map((bucket, i) =>
      isChanged.slice(i, i + (suits ? NEIGHBOURS : 0) + 1).includes(true) ? read(bucket) : undefined,
    );
    if (isChanged.some((changed, i) => changed && !summaries[i])) return undefined;
    if (suits && (countOf(buckets) > 2 * this.#count || !suits(summaries.filter((summary) => summary !== undefined))))
      return undefined;

    const known = new Map<number, { stamp: string; slice: SufficientStats }>();
    buckets.forEach(({ from, stamp }, i) => {
      const slice = isChanged[i] && summaries[i] ? this.#slicer.slice(summaries[i]) : this.#known.get(from)?.slice;
      if (slice) known.set(from, { stamp, slice });
    });
    this.#known = known;
    return this.whole(buckets);
  }

  /** Of the buckets that it was last given. */
  whole(buckets: readonly Bucket[]): Timeline {
    return new Timeline(
      buckets,
      [...this.#known.values()].map(({ slice }) => slice),
    );
  }
}

const countOf = (buckets: readonly Bucket[]): number => buckets.reduce((sum, { count }) => sum + count, 0);
