import { countBelow } from "@rocwatch/metrics/internal";
import type { Span } from "@rocwatch/monitor";
import type { Slice } from "./gauge.ts";

export function addSlices(slices: readonly ArrayLike<number>[]): Slice {
  const sum = new Float64Array(slices[0]?.length ?? 0);
  for (const slice of slices) for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + (slice[i] ?? 0);
  return sum;
}

/**
 * Labelled buckets in order, and the sum of any stretch of them in O(log n).
 * It is a tree, not running totals: subtracting those would let one huge error spoil every window after it.
 */
export class Timeline {
  readonly buckets: readonly Span[];
  readonly #starts: number[];
  /** Level k holds the sums of 2^k buckets. */
  readonly #levels: Slice[][];

  constructor(buckets: readonly Span[], slices: Slice[]) {
    this.buckets = buckets;
    this.#starts = buckets.map((bucket) => bucket.from);
    this.#levels = [slices];
    for (let level = slices; level.length > 1; this.#levels.push(level)) {
      const finer = level;
      level = Array.from({ length: finer.length >> 1 }, (_, i) => addSlices(finer.slice(2 * i, 2 * i + 2)));
    }
  }

  /** The first labelled bucket that starts at `time` or later. */
  firstFrom(time: number): Span | undefined {
    return this.buckets[countBelow(this.#starts, time)];
  }

  /** Of the buckets that start in the span. */
  sum({ from, to }: Span): Slice {
    const parts: Slice[] = [];
    let [low, high] = [countBelow(this.#starts, from), countBelow(this.#starts, to)];
    for (const level of this.#levels) {
      const first = low < high && low % 2 === 1 && level[low++];
      const last = low < high && high % 2 === 1 && level[--high];
      if (first) parts.push(first);
      if (last) parts.push(last);
      [low, high] = [low >> 1, high >> 1];
    }
    return addSlices(parts);
  }
}
