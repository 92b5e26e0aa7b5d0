import { hash } from "node:crypto";
import type { Metric } from "@rocwatch/api";
import { LRUCache } from "lru-cache";
import type { StoredRange } from "../rollup/range-summary.ts";

/** Keyed by content, so nothing in it can go stale, whichever model or store it came from. */
const measured = new LRUCache<string, Metric>({ max: 50_000 });

/**
 * Remembers the metric of each window of pieces. An open dashboard asks for its whole series at every change, and all but
 * a few windows are as they were. `reading` is all else that the metric depends on.
 */
export function windowMemo(pieces: readonly StoredRange[], reading: unknown) {
  const prefix = hash("sha256", JSON.stringify(reading), "base64").slice(0, 16);
  // Merging does not depend on order, so the sum of its pieces' digests identifies a window.
  const sums = [0n];
  for (const piece of pieces) sums.push((sums.at(-1) ?? 0n) + piece.digest());
  return (start: number, end: number, measure: () => Metric): Metric => {
    const key = prefix + ((sums[end] ?? 0n) - (sums[start] ?? 0n)).toString(36);
    const found = measured.get(key) ?? measure();
    measured.set(key, found);
    return found;
  };
}
