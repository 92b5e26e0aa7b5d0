// The slices of one feature that are tried, and how they are written.
import { twoSidedP } from "../numeric/normal-tail.ts";
import { type Binning, binCount, MISSING } from "./binning.ts";
import type { Feature } from "./rows.ts";

export interface Slice {
  /** Ascending. */
  bins: number[];
  /** How many slices of this shape the feature has, for the Bonferroni correction. */
  tries: number;
}

/** The chance of a false finding that each search is allowed, over all that it tries. */
const ALPHA = 0.01;
const MOST_LISTED = 4;

export const isBeyondChance = (z: number, tries: number): boolean => z > 0 && (twoSidedP(z) / 2) * tries < ALPHA;

/** Orders findings as their corrected p-values would, and does not underflow. */
export const evidence = (z: number, tries: number): number => z * Math.abs(z) - 2 * Math.log(tries);

const run = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** The missing values, every range of an ordered feature, and single values or the few that `rank` puts highest. */
export function candidateSlices(binning: Binning, rank: (bin: number) => number): Slice[] {
  const last = binCount(binning) - (binning.kind === "values" ? 2 : 1);
  const slices: Slice[] = [{ bins: [MISSING], tries: 2 }];
  if (binning.kind === "values") {
    for (const bin of run(1, last)) slices.push({ bins: [bin], tries: last });
    const ranked = run(1, last).sort((a, b) => rank(b) - rank(a));
    for (let size = 2, tries = last; size <= Math.min(MOST_LISTED, last - 1); size++) {
      tries *= (last - size + 1) / size;
      slices.push({ bins: ranked.slice(0, size).sort((a, b) => a - b), tries: Math.max(tries, last) });
    }
  }
  for (let from = 1; binning.isOrdered && from <= last; from++)
    for (let to = from; to <= last; to++)
      slices.push({ bins: run(from, to), tries: from === 1 || to === last ? 2 * last : (last * last) / 2 });
  return slices;
}

export function sumOver({ bins }: Slice, byBin: Float64Array): number {
  let sum = 0;
  for (const bin of bins) sum += byBin[bin] ?? 0;
  return sum;
}

/** The weights of the rows inside a slice, or outside it, and 0 for the others. */
export function weightsOf(slice: Slice, side: "inside" | "outside", bins: Uint8Array, weights: Float64Array) {
  const isInside = new Set(slice.bins);
  return weights.map((weight, row) => (isInside.has(bins[row] ?? 0) === (side === "inside") ? weight : 0));
}

const written = (value = 0): string => value.toLocaleString("en", { maximumSignificantDigits: 15 });

/** @example "channel = app", "RELP = 16 or 17", "income < 12,400", "30 ≤ age < 45", "tenure is missing" */
export function describeSlice({ name, categories }: Feature, { kind, cuts }: Binning, { bins }: Slice): string {
  const [first = MISSING, last = MISSING] = [bins[0], bins.at(-1)];
  if (first === MISSING) return `${name} is missing`;
  if (kind === "values" && bins.length <= MOST_LISTED) {
    // Few distinct numbers are usually codes or years, which take no separators.
    const nameOf = (value = 0) => (categories ? (categories.get(value) ?? "(a rare value)") : String(value));
    return `${name} = ${bins.map((bin) => nameOf(cuts[bin - 1])).join(" or ")}`;
  }
  const [low, high, below] =
    kind === "values"
      ? [first > 1 ? cuts[first - 1] : undefined, last < cuts.length ? cuts[last - 1] : undefined, "≤"]
      : [cuts[first - 2], cuts[last - 1], "<"];
  if (high === undefined) return low === undefined ? `${name} is present` : `${name} ≥ ${written(low)}`;
  return `${low === undefined ? "" : `${written(low)} ≤ `}${name} ${below} ${written(high)}`;
}
