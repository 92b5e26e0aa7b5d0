import { total } from "../sketches/score-bins.ts";
import { product, sumByBin } from "./binning.ts";
import { type Slice, sumOver } from "./slices.ts";

/** How much higher the mean effect is inside a slice than outside it. */
export interface Contrast {
  value: number;
  variance: number;
}

/** With fewer rows on either side, a normal approximation is not to be trusted. */
const LEAST_ROWS = 20;

/**
 * Prepares to contrast slices of any feature with the rest: O(n) for a feature, and then O(bins) for each slice.
 * A contrast is undefined when either side has too few rows.
 */
export function contrasts({ effects, shares }: { effects: Float64Array; shares: Float64Array }) {
  const weighted = product(effects, shares);
  const columns = [
    shares.map(Math.sign),
    shares,
    weighted,
    product(shares, shares),
    product(weighted, shares),
    product(weighted, weighted),
  ];
  const totals = columns.map(total);
  const spreadOf = ([, w = 0, wx = 0, w2 = 0, w2x = 0, w2x2 = 0]: number[]) =>
    Math.max(w2x2 - 2 * (wx / w) * w2x + (wx / w) ** 2 * w2, 0);
  const usualSpread = spreadOf(totals) / (totals[0] ?? 0);
  function meanOf(sums: number[]): Contrast | undefined {
    const [rows = 0, w = 0, wx = 0] = sums;
    if (rows < LEAST_ROWS) return undefined;
    // A few rows that happen to be alike are not taken to be more certain than rows usually are.
    return { value: wx / w, variance: Math.max(spreadOf(sums), rows * usualSpread) / w / w };
  }
  return (bins: Uint8Array, size: number) => {
    const byBin = columns.map((column) => sumByBin(bins, size, column));
    return (slice: Slice): Contrast | undefined => {
      const sums = byBin.map((column) => sumOver(slice, column));
      const [inside, outside] = [meanOf(sums), meanOf(totals.map((all, i) => all - (sums[i] ?? 0)))];
      return inside && outside && { value: inside.value - outside.value, variance: inside.variance + outside.variance };
    };
  };
}

/** The standard score of a contrast, less an independent one if that is given. -Infinity if there is none to test. */
export function zOfContrast(contrast: Contrast | undefined, less: Contrast = { value: 0, variance: 0 }): number {
  const z = contrast && (contrast.value - less.value) / Math.sqrt(contrast.variance + less.variance);
  return z === undefined || Number.isNaN(z) ? Number.NEGATIVE_INFINITY : z;
}
