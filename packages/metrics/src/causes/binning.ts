import { at } from "../numeric/at.ts";
import { countBelow } from "../sketches/score-bins.ts";
import { uniformOf } from "./row-sample.ts";

/** Bin 0 is for missing values. */
export const MISSING = 0;

/**
 * With `values`, bin i + 1 holds `cuts[i]`, and the last bin holds every other value.
 * With `ranges`, bin i + 1 holds what is below `cuts[i]` and in no earlier bin, and the last bin holds the rest.
 */
export interface Binning {
  kind: "values" | "ranges";
  cuts: number[];
  isOrdered: boolean;
}

const MOST_VALUES = 32;
const MOST_CATEGORIES = 100;
const QUANTILES = [0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98];
/** Quantiles are read from about this many values. */
const ENOUGH_VALUES = 4000;

export const binCount = ({ cuts }: Binning): number => cuts.length + 2;

/** The shortest decimal within `tolerance`, so that a slice's description is both readable and exact. */
function rounded(value: number, tolerance: number): number {
  for (let digits = 1; digits < 16; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.abs(short - value) <= tolerance) return short;
  }
  return value;
}

function quantileCuts(column: Float64Array): number[] {
  const present = column.filter(Number.isFinite);
  const sorted = present.filter((_, row) => uniformOf(row) * present.length < ENOUGH_VALUES).sort();
  const quantile = (share: number) => at(sorted, Math.floor(share * sorted.length));
  const cuts = QUANTILES.map((share) => {
    const cut = quantile(share);
    return rounded(cut, Math.min(cut - quantile(share - 0.01), quantile(share + 0.01) - cut));
  });
  return [...new Set(cuts)].filter(Number.isFinite);
}

/** A bin for each of the commonest categories or of a few numbers, and otherwise the first column's quantiles. */
export function learnBinning(columns: readonly [Float64Array, ...Float64Array[]], isCategorical: boolean): Binning {
  const counts = new Map<number, number>();
  for (const column of columns) {
    for (const value of column) {
      if (!Number.isNaN(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
      if (!isCategorical && counts.size > MOST_VALUES)
        return { kind: "ranges", cuts: quantileCuts(columns[0]), isOrdered: true };
    }
  }
  const commonest = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, MOST_CATEGORIES);
  return { kind: "values", cuts: commonest.map(([value]) => value).sort((a, b) => a - b), isOrdered: !isCategorical };
}

export function binColumn({ kind, cuts }: Binning, column: Float64Array): Uint8Array {
  const bins = new Uint8Array(column.length);
  const sorted = Float64Array.from(cuts);
  for (let row = 0; row < column.length; row++) {
    const value = column[row] ?? Number.NaN;
    if (Number.isNaN(value)) continue;
    const below = countBelow(sorted, value);
    const isOnCut = sorted[below] === value;
    bins[row] = 1 + (kind === "ranges" ? below + Number(isOnCut) : isOnCut ? below : cuts.length);
  }
  return bins;
}

/** The sum of `values` in each bin. */
export function sumByBin(bins: Uint8Array, size: number, values: Float64Array): Float64Array {
  const sums = new Float64Array(size);
  for (let row = 0; row < bins.length; row++) {
    const bin = bins[row] ?? 0;
    sums[bin] = (sums[bin] ?? 0) + (values[row] ?? 0);
  }
  return sums;
}

/** The weighted mean of `values` in each bin, and 0 in an empty one. */
export function meanByBin(bins: Uint8Array, size: number, values: Float64Array, weights: Float64Array): Float64Array {
  const totals = sumByBin(bins, size, weights);
  return sumByBin(bins, size, product(values, weights)).map((sum, bin) => sum / at(totals, bin) || 0);
}

export const product = (a: Float64Array, b: Float64Array): Float64Array => a.map((value, i) => value * (b[i] ?? 0));
