import type { BucketRow, BucketTable } from "@rocwatch/store";
import type { Model } from "../model.ts";
import type { Selection } from "./range-summary.ts";
import type { BucketRun, Tiers } from "./tiers.ts";

/** Reads a selection's buckets run by run, skipping the runs in which the model has no predictions. */
export async function readBuckets(
  table: BucketTable,
  model: Model,
  selection: Required<Selection>,
  runs: readonly BucketRun[],
): Promise<BucketRow[]> {
  const rows: BucketRow[][] = [];
  for (const run of runs.filter(({ from, to }) => to > model.firstAt && from <= model.newestAt)) {
    rows.push(await table.inRange(model.id, { ...run, ...selection }));
  }
  return rows.flat();
}

/** Deletes up to `limit` of a model's expired buckets, and returns how many. */
export async function expireBuckets(table: BucketTable, modelId: number, tiers: Tiers, limit: number): Promise<number> {
  let deleted = 0;
  for (const tier of tiers.sizes.slice(0, -1)) {
    deleted += await table.expire(modelId, tier, tiers.keptFrom(tier), limit - deleted);
  }
  return deleted;
}
