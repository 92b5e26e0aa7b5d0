import { HOUR } from "@rocwatch/api";
import { countBelow } from "@rocwatch/metrics/internal";
import type { Span } from "@rocwatch/monitor";
import type { SufficientStats } from "./statistics/test-statistic.ts";

/** The rule's hottest loop. It must only ever see one kind of array, or it is several times slower. */
function addTo(sum: Float64Array, at: number, source: Float64Array, from: number, width: number): void {
  for (let i = 0; i < width; i++) sum[at + i] = (sum[at + i] ?? 0) + (source[from + i] ?? 0);
}

export function addStats(allStats: readonly ArrayLike<number>[]): Float64Array {
  const sum = new Float64Array(allStats[0]?.length ?? 0);
  const one = new Float64Array(sum.length);
  for (const stats of allStats) {
    one.set(stats);
    addTo(sum, 0, one, 0, sum.length);
  }
  return sum;
}

/**
 * Buckets in time order, with the sum of any run of them in O(log n). It is a segment tree rather than prefix sums,
 * because subtracting those would let one huge error ruin the precision of every later window.
 */
export class Timeline {
  readonly buckets: readonly Span[];
  readonly #starts: Float64Array;
  readonly #width: number;
  /** Node i is the sum of nodes 2i and 2i + 1, and the n buckets are nodes n to 2n - 1. */
  readonly #nodes: Float64Array;
  readonly #running: Float64Array;
  /**
   * The run of buckets that `eachSum` last added for each window. Runs of whole hours and days seldom change, so their
   * sums are reused.
   */
  readonly #runs: { low: number; high: number; sum: Float64Array; isKept: boolean }[] = [];

  constructor(buckets: readonly Span[], allStats: readonly SufficientStats[]) {
    const width = allStats[0]?.length ?? 0;
    const nodes = new Float64Array(2 * allStats.length * width);
    for (const [i, stats] of allStats.entries()) nodes.set(stats, (allStats.length + i) * width);
    for (let node = allStats.length - 1; node > 0; node--) {
      nodes.copyWithin(node * width, 2 * node * width, (2 * node + 1) * width);
      addTo(nodes, node * width, nodes, (2 * node + 1) * width, width);
    }
    this.buckets = buckets;
    this.#starts = Float64Array.from(buckets, (bucket) => bucket.from);
    this.#width = width;
    this.#nodes = nodes;
    this.#running = new Float64Array(width);
  }

  /** The first labelled bucket that starts at `time` or later. */
  firstFrom(time: number): Span | undefined {
    return this.buckets[countBelow(this.#starts, time)];
  }

  /** The sum of the buckets that start in the span. */
  sum({ from, to }: Span): Float64Array {
    return this.#add(new Float64Array(this.#width), countBelow(this.#starts, from), countBelow(this.#starts, to));
  }

  total(): Float64Array {
    return this.#add(new Float64Array(this.#width), 0, this.buckets.length);
  }

  /** The sums of `count` groups of buckets. `groupOf` is given each bucket's start. */
  sumsBy(count: number, groupOf: (time: number) => number): Float64Array[] {
    const sums = Array.from({ length: count }, () => new Float64Array(this.#width));
    for (const [i, { from }] of this.buckets.entries()) {
      const sum = sums[groupOf(from)];
      if (sum) this.#add(sum, i, i + 1);
    }
    return sums;
  }

  /** Whether no bucket is longer than an hour. */
  isHourly(): boolean {
    return this.buckets.every(({ from, to }) => to - from <= HOUR);
  }

  filter(keep: (bucket: Span) => boolean): Timeline {
    if (this.buckets.every(keep)) return this;
    const leaf = (i: number): number => (this.buckets.length + i) * this.#width;
    const kept = this.buckets.flatMap((bucket, i) =>
      keep(bucket) ? [this.#nodes.subarray(leaf(i), leaf(i + 1))] : [],
    );
    return new Timeline(this.buckets.filter(keep), kept);
  }

  /** Visits windows that end together, shortest first, each built on the one before. The sum is reused between visits. */
  eachSum<W extends Span>(windows: readonly W[], visit: (window: W, sum: Float64Array) => void): void {
    const sum = this.#running.fill(0);
    let high = countBelow(this.#starts, windows[0]?.to ?? 0);
    for (const [place, window] of windows.entries()) {
      const low = countBelow(this.#starts, window.from);
      this.#runs[place] ??= { low: -1, high: -1, sum: new Float64Array(this.#width), isKept: false };
      const run = this.#runs[place];
      if (run.low === low && run.high === high) {
        if (!run.isKept) this.#add(run.sum.fill(0), low, high);
        run.isKept = true;
        addTo(sum, 0, run.sum, 0, this.#width);
      } else {
        run.low = low;
        run.high = high;
        run.isKept = false;
        this.#add(sum, low, high);
      }
      high = low;
      visit(window, sum);
    }
  }

  #add(sum: Float64Array, from: number, to: number): Float64Array {
    const width = this.#width;
    for (let low = from + this.buckets.length, high = to + this.buckets.length; low < high; low >>= 1, high >>= 1) {
      if (low & 1) addTo(sum, 0, this.#nodes, low++ * width, width);
      if (high & 1) addTo(sum, 0, this.#nodes, --high * width, width);
    }
    return sum;
  }
}
