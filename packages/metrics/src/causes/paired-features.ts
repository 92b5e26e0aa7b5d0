import { total } from "../sketches/score-bins.ts";
import { type Binning, binColumn, binCount, learnBinning, sumByBin } from "./binning.ts";
import { clockTest } from "./clocks.ts";
import type { Feature, Subsample } from "./rows.ts";

/** One feature of the baseline (`before`) and the window (`after`), in the same bins. */
export interface PairedFeature {
  feature: Feature;
  binning: Binning;
  size: number;
  before: Uint8Array;
  after: Uint8Array;
  /** Whether the baseline has enough rows in each bin to say how the model did there. */
  isKnown: boolean[];
  /** Whether it follows the time within the window, so that a slice of it is only a period. */
  isPeriod: boolean;
}

const LEAST_ROWS = 10;
/** The share of the window that must have values of a kind that the baseline had. */
const LEAST_OVERLAP = 0.5;

export function pairColumns(feature: Feature, baseline: Float64Array, window: Float64Array): PairedFeature {
  const binning = learnBinning([baseline, window], feature.categories !== undefined);
  const [size, before, after] = [binCount(binning), binColumn(binning, baseline), binColumn(binning, window)];
  const rows = sumByBin(before, size, new Float64Array(before.length).fill(1));
  // Categories too rare for a bin of their own, such as ids, have nothing in common.
  if (binning.kind === "values") rows[size - 1] = 0;
  const isKnown = Array.from(rows, (count) => count >= LEAST_ROWS);
  return { feature, binning, size, before, after, isKnown, isPeriod: false };
}

/** The features that could explain a change: those on which the two samples overlap, and that are no clocks. */
export function pairFeatures(features: readonly Feature[], baseline: Subsample, window: Subsample): PairedFeature[] {
  const [wasClock, isClock] = [clockTest(baseline.times), clockTest(window.times)];
  return features.flatMap((feature) => {
    const [old, values] = [baseline.column(feature.name), window.column(feature.name)];
    const paired = pairColumns(feature, old, values);
    let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (const value of old) {
      if (value < least) least = value;
      if (value > most) most = value;
    }
    const overlap = window.weights.map((weight, row) => {
      const value = values[row] ?? 0;
      return paired.isKnown[paired.after[row] ?? 0] && !(value < least || value > most) ? weight : 0;
    });
    if (total(overlap) < LEAST_OVERLAP * total(window.weights) || wasClock(paired.before, paired.size)) return [];
    return { ...paired, isPeriod: isClock(paired.after, paired.size) };
  });
}
