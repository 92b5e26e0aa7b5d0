import { getOrAdd } from "@rocwatch/metrics/internal";
import type { Selection } from "./range-summary.ts";
import type { BucketRun, Tiers } from "./tiers.ts";

/** The buckets of one version, segment and tier. A bucket's key is its start divided by the tier. */
export interface BucketSeries<B> {
  version: string;
  segment: string;
  tier: number;
  buckets: Map<number, B>;
}

/** Buckets in memory, by version, segment, tier and time. Each is created on first use. */
export class BucketGrid<B> {
  /** How many buckets it holds. */
  size = 0;
  readonly #sizes: readonly number[];
  readonly #create: (start: number) => B;
  readonly #byVersion = new Map<string, Map<string, BucketSeries<B>[]>>();

  constructor(sizes: readonly number[], create: (start: number) => B) {
    this.#sizes = sizes;
    this.#create = create;
  }

  /** One series for each tier, shortest first. */
  seriesOf(version: string, segment: string): BucketSeries<B>[] {
    const bySegment = getOrAdd(this.#byVersion, version, () => new Map<string, BucketSeries<B>[]>());
    return getOrAdd(bySegment, segment, () =>
      this.#sizes.map((tier) => ({ version, segment, tier, buckets: new Map() })),
    );
  }

  bucketAt({ tier, buckets }: BucketSeries<B>, time: number): B {
    const key = Math.floor(time / tier);
    const found = buckets.get(key);
    if (found) return found;
    this.size++;
    return getOrAdd(buckets, key, () => this.#create(key * tier));
  }

  /** The result of `seriesOf` for every version and segment. */
  allSeries(): BucketSeries<B>[][] {
    return [...this.#byVersion.values()].flatMap((bySegment) => [...bySegment.values()]);
  }

  inRuns({ versions, segment }: Required<Selection>, runs: readonly BucketRun[]): B[] {
    const found: B[] = [];
    for (const version of versions) {
      for (const { tier, buckets } of this.#byVersion.get(version)?.get(segment) ?? []) {
        for (const run of runs.filter((one) => one.tier === tier)) {
          for (let key = run.from / tier; key < run.to / tier; key++) {
            const bucket = buckets.get(key);
            if (bucket) found.push(bucket);
          }
        }
      }
    }
    return found;
  }

  /** Deletes the expired buckets. It stops at the first that is kept, so buckets must have been created in time order. */
  expire(tiers: Tiers): void {
    for (const { tier, buckets } of this.allSeries().flat()) {
      for (const key of buckets.keys()) {
        if (key * tier >= tiers.keptFrom(tier)) break;
        buckets.delete(key);
        this.size--;
      }
    }
  }
}
