import type { BucketRow, BucketTable } from "@rocwatch/store";
import { BucketGrid } from "./bucket-grid.ts";
import type { Mergeable, SummaryKind } from "./summary-kind.ts";
import type { Tiers } from "./tiers.ts";

/** Changes that are about to be written, summarised by bucket. A delta's counts may be negative, as after a corrected label. */
export class Deltas<S extends Mergeable<S>, C> {
  readonly #kind: SummaryKind<S, C>;
  readonly #tiers: Tiers;
  readonly #grid: BucketGrid<{ start: number; summary: S; revision: number }>;

  constructor(kind: SummaryKind<S, C>, tiers: Tiers) {
    this.#kind = kind;
    this.#tiers = tiers;
    this.#grid = new BucketGrid(kind.tiers, (start) => ({ start, summary: kind.create(), revision: 0 }));
  }

  /** How many buckets the changes affect. */
  get size(): number {
    return this.#grid.size;
  }

  /** Applies a change to its shortest bucket only. Merging those into the longer ones afterwards is cheaper. */
  add(version: string, segment: string, time: number, change: C): void {
    const tier = this.#tiers.finest(time);
    const series = this.#grid.seriesOf(version, segment).find((one) => one.tier === tier);
    if (!series) throw new RangeError(`this kind of summary has no tier of ${tier} ms`);
    const delta = this.#grid.bucketAt(series, time);
    this.#kind.apply(delta.summary, change);
    delta.revision++;
  }

  /** Adds the deltas to the table's buckets, and returns the rows to write. Call it once, after the last change. */
  async mergedWith(table: BucketTable, modelId: number): Promise<BucketRow[]> {
    this.#rollUp();
    const rows: BucketRow[] = [];
    for (const { buckets, ...key } of this.#grid.allSeries().flat()) {
      if (buckets.size === 0) continue;
      const starts = [...buckets.values()].map(({ start }) => start);
      const stored = new Map((await table.at(modelId, key, starts)).map((row) => [row.start, row]));
      for (const { start, summary, revision: added } of buckets.values()) {
        const before = stored.get(start);
        if (before) summary.merge(this.#kind.decode(before.body));
        const { predictions, labelled } = summary;
        const revision = (before?.revision ?? 0) + added;
        rows.push({ ...key, start, predictions, labelled, revision, body: summary.encode() });
      }
      buckets.clear();
    }
    return rows;
  }

  #rollUp(): void {
    for (const byTier of this.#grid.allSeries()) {
      for (const [i, longer] of byTier.slice(1).entries()) {
        for (const { start, summary, revision } of byTier[i]?.buckets.values() ?? []) {
          const delta = this.#grid.bucketAt(longer, start);
          delta.summary.merge(summary);
          delta.revision += revision;
        }
      }
    }
  }
}
