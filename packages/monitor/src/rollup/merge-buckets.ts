import type { BucketRow } from "@rocwatch/store";
import { LRUCache } from "lru-cache";
import type { Mergeable, SummaryKind } from "./summary-kind.ts";

const MIN_BUCKETS_TO_CACHE = 6;

const cache = new LRUCache<string, Uint8Array>({ maxSize: 16e6, sizeCalculation: (body) => body.length + 200 });

/** A merge costs as much as its larger side, so merging as a balanced tree is cheaper than merging in sequence. */
function mergePairwise<S extends Mergeable<S>>(kind: SummaryKind<S>, rows: readonly BucketRow[]): S {
  const [only] = rows;
  if (only && rows.length === 1) return kind.decode(only.body);
  const first = mergePairwise(kind, rows.slice(0, rows.length >>> 1));
  first.merge(mergePairwise(kind, rows.slice(rows.length >>> 1)));
  return first;
}

/**
 * Merges one or more consecutive buckets of a tier. Long runs are cached, since past days and hours seldom change.
 * `scope` identifies the buckets' source and selection. Revisions only go up, so their sum changes if any bucket does.
 */
export function mergeBuckets<S extends Mergeable<S>>(
  kind: SummaryKind<S>,
  scope: string,
  rows: readonly BucketRow[],
): S {
  if (rows.length < MIN_BUCKETS_TO_CACHE) return mergePairwise(kind, rows);
  const first = rows.reduce((least, { start }) => Math.min(least, start), Number.POSITIVE_INFINITY);
  const last = rows.reduce((most, { start }) => Math.max(most, start), first);
  const revision = rows.reduce((sum, row) => sum + row.revision, 0);
  const key = [scope, rows[0]?.tier, first, last, revision].join();
  const cached = cache.get(key);
  if (cached) return kind.decode(cached);
  const summary = mergePairwise(kind, rows);
  cache.set(key, summary.encode());
  return summary;
}
