import type { Summary } from "@rocwatch/metrics";
import type { Bucket } from "../../event-time/bucket-reader.ts";
import type { StatsExtractor, SufficientStats, TestStatistic } from "./statistics/test-statistic.ts";
import { Timeline } from "./timeline.ts";

/** One minute may have few scores, so this many earlier buckets are included when checking that the bins still fit. */
const NEIGHBOURS = 3;

interface CachedBucket {
  to: number;
  revision: number;
  stats: SufficientStats;
}

type Read = (bucket: Bucket) => Summary | undefined;

/** The sufficient statistics of an instance's buckets. Decoding summaries is most of the rule's cost, so only changed ones are decoded again. */
export class StatsCache {
  readonly #extractor: StatsExtractor;
  readonly #count: number;
  #known = new Map<number, CachedBucket>();

  /** Every bucket must have its summary. */
  constructor(statistic: TestStatistic, buckets: readonly Bucket[], read: Read, reference: Summary | undefined) {
    this.#count = countOf(buckets);
    const summaries = buckets.flatMap((bucket) => read(bucket) ?? []);
    this.#extractor = statistic.extractor(summaries, reference);
    buckets.forEach(({ from, to, revision }, i) => {
      if (summaries[i]) this.#known.set(from, { to, revision, stats: this.#extractor.extract(summaries[i]) });
    });
  }

  /** Undefined when the cache has to be rebuilt for these buckets. */
  update(buckets: readonly Bucket[], read: Read): Timeline | undefined {
    const { fits } = this.#extractor;
    const isChanged = buckets.map(({ from, to, revision }) => {
      const known = this.#known.get(from);
      return known?.to !== to || known.revision !== revision;
    });
    const summaries = buckets.map((bucket, i) =>
      isChanged.slice(i, i + (fits ? NEIGHBOURS : 0) + 1).includes(true) ? read(bucket) : undefined,
    );
    if (isChanged.some((changed, i) => changed && !summaries[i])) return undefined;
    if (fits && (countOf(buckets) > 2 * this.#count || !fits(summaries.filter((summary) => summary !== undefined))))
      return undefined;

    const known = new Map<number, CachedBucket>();
    buckets.forEach(({ from, to, revision }, i) => {
      const stats = isChanged[i] && summaries[i] ? this.#extractor.extract(summaries[i]) : this.#known.get(from)?.stats;
      if (stats) known.set(from, { to, revision, stats });
    });
    this.#known = known;
    return this.timeline(buckets);
  }

  /** `buckets` must be those that it was last given. */
  timeline(buckets: readonly Bucket[]): Timeline {
    return new Timeline(
      buckets,
      [...this.#known.values()].map(({ stats }) => stats),
    );
  }
}

const countOf = (buckets: readonly Bucket[]): number => buckets.reduce((sum, { count }) => sum + count, 0);
