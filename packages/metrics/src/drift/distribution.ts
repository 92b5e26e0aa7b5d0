import { at } from "../numeric/at.ts";
import { getOrAdd } from "../numeric/maps.ts";
import type { Cells } from "./cells.ts";
import { cellBounds, cellKey } from "./grid.ts";

/** A count spread evenly from `low` to `high`. The two are equal for a single value. */
interface Bin {
  low: number;
  high: number;
  count: number;
}

/** The cumulative distribution of a histogram: a step at each known value, and a straight line across each cell. */
export class Distribution {
  readonly bins: readonly Bin[];
  readonly total: number;
  readonly #before = [0];

  constructor(bins: readonly Bin[]) {
    this.bins = bins;
    let total = 0;
    for (const { count } of bins) {
      total += count;
      this.#before.push(total);
    }
    this.total = total;
  }

  /** How many values are at most `x`, or below it if `strictly`. O(log cells). */
  countUpTo(x: number, strictly = false): number {
    let passed = 0;
    for (let end = this.bins.length; passed < end; ) {
      const middle = (passed + end) >>> 1;
      const high = this.bins[middle]?.high ?? 0;
      if (strictly ? high < x : high <= x) passed = middle + 1;
      else end = middle;
    }
    const next = this.bins[passed];
    const part = next && next.low < x ? next.count * ((x - next.low) / (next.high - next.low)) : 0;
    return at(this.#before, passed) + part;
  }

  /** The least value with `tenths` tenths of the count at or below it, which is NumPy's `inverted_cdf`. */
  decile(tenths: number): number {
    const rank = (tenths * this.total) / 10;
    const index = this.#before.findIndex((before) => before >= rank) - 1;
    const bin = this.bins[index];
    if (!bin) return Number.NaN;
    return bin.low + (bin.high - bin.low) * ((rank - at(this.#before, index)) / bin.count);
  }
}

export function distributionOf(cells: Cells): Distribution {
  return new Distribution(piecesOf(cells, () => undefined));
}

/**
 * Two histograms as distributions that can be compared, though their grids may differ.
 *
 * A cell that is far fuller than its neighbour holds a repeated value, such as a default, or a tight cluster. Spreading
 * it evenly would show drift where there is none, so it takes its shape from the finer histogram.
 */
export function comparableDistributions(a: Cells, b: Cells): [Distribution, Distribution] {
  const [fine, coarse] = a.level <= b.level ? [a, b] : [b, a];
  const finer = distributionOf(fine);
  const within = new Map<number, Bin[]>();
  finer.bins.forEach((bin, i) => {
    getOrAdd(within, cellKey(at(fine.keys, i), coarse.level), () => []).push(bin);
  });
  const coarser = new Distribution(
    piecesOf(coarse, (key, count, share) => {
      const shape = within.get(key);
      if (!shape) return undefined;
      const inShape = shape.reduce((sum, bin) => sum + bin.count, 0);
      if (inShape / finer.total >= share / 4) {
        return shape.map((bin) => ({ ...bin, count: (count * bin.count) / inShape }));
      }
      const { high } = shape.reduce((best, bin) => (bin.count > best.count ? bin : best));
      return [{ low: high, high, count }];
    }),
  );
  return fine === a ? [finer, coarser] : [coarser, finer];
}

const SPIKE_SHARE = 0.01;
/** A cell is twice as wide as its neighbour at a power of two, so the ratio must be above 2. */
const SPIKE_RATIO = 3;

function piecesOf(
  { level, keys, counts }: Cells,
  shapeOfSpike: (key: number, count: number, share: number) => Bin[] | undefined,
): Bin[] {
  if (level === 0) return keys.map((key, i) => ({ low: key, high: key, count: at(counts, i) }));
  const total = counts.reduce((sum, count) => sum + count, 0);
  const areWhole = keys.every(Number.isInteger);
  const bins = keys.map((key, i) => {
    const [low, high] = cellBounds(key, level);
    // Among whole numbers, a cell that is at most half a unit wide holds one value.
    const isOneValue = areWhole && high - low <= 0.5;
    return { low: isOneValue ? key : low, high: isOneValue ? key : high, count: at(counts, i) };
  });
  return bins.flatMap((bin, i) => {
    const { low, high, count } = bin;
    if (count < SPIKE_SHARE * total) return bin;
    const [before, after] = [bins[i - 1], bins[i + 1]];
    const below = before && low - before.high <= (high - low) / 2 ? before.count : 0;
    const above = after && after.low - high <= (high - low) / 2 ? after.count : 0;
    if (count <= SPIKE_RATIO * Math.min(below, above)) return bin;
    const key = at(keys, i);
    return shapeOfSpike(key, count, count / total) ?? { low: key, high: key, count };
  });
}

/** The Kolmogorov-Smirnov and Wasserstein distances: the greatest gap between the two curves, and the area between. */
export function curveDistances(a: Distribution, b: Distribution): { ks: number; wasserstein: number } {
  const corners = Float64Array.from([...a.bins, ...b.bins].flatMap(({ low, high }) => [low, high])).sort();
  const gapAt = (x: number, strictly: boolean): number =>
    a.countUpTo(x, strictly) / a.total - b.countUpTo(x, strictly) / b.total;
  let ks = 0;
  let wasserstein = 0;
  let start = 0;
  corners.forEach((x, i) => {
    const previous = corners[i - 1];
    if (x === previous) return;
    const end = gapAt(x, true);
    const height = Math.abs(start) + Math.abs(end);
    // Where the curves cross, the area is two triangles.
    const meanGap = start * end < 0 ? (start ** 2 + end ** 2) / (2 * height) : height / 2;
    if (previous !== undefined && meanGap > 0) wasserstein += meanGap * (x - previous);
    start = gapAt(x, false);
    ks = Math.max(ks, Math.abs(start), Math.abs(end));
  });
  return { ks, wasserstein };
}
