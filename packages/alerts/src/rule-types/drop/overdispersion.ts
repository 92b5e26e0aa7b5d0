import { type Estimate, samplingVariance, type TestStatistic } from "./statistics/test-statistic.ts";

const MIN_WINDOWS = 5;
const LEAST_Z = 1.5;

/**
 * Sums over windows of one length, which give their overdispersion: the variance beyond sampling. Part of the store
 * format.
 */
export type VarianceSums = [windows: number, squares: number, freedom: number, sampling: number];

export const EMPTY_SUMS: VarianceSums = [0, 0, 0, 0];

/** Adds a window, whose labels are also part of `expected`. */
export function addWindow(
  [windows, squares, freedom, sampling]: VarianceSums,
  statistic: TestStatistic,
  own: Estimate,
  expected: Estimate,
): VarianceSums {
  // The test scale stretches a small window's error on one side, which would pass for overdispersion.
  const residual = Math.min(
    Math.abs(statistic.scale(own.value) - statistic.scale(expected.value)),
    Math.abs(own.value - expected.value) * statistic.slope(expected.value),
  );
  return [
    windows + 1,
    squares + residual ** 2,
    // The window is part of the baseline, so it adds 1 - n/N degrees of freedom.
    freedom + 1 - own.labelled / expected.labelled,
    sampling + samplingVariance(own, expected),
  ];
}

/**
 * Null with too few windows to tell. An excess that sampling could well give counts as none, as it would only make a
 * steady model's test slower.
 */
export function overdispersionOf([windows, squares, freedom, sampling]: VarianceSums): number | null {
  if (windows < MIN_WINDOWS || freedom <= 1e-9) return null;
  const excess = squares / freedom - sampling / windows;
  return excess > LEAST_Z * Math.sqrt(2 / freedom) * (sampling / windows) ? excess : 0;
}

/** What is known at the length that is nearest to `length`, among those at which anything is. */
export function atNearestLength<T>(
  lengths: readonly number[],
  length: number,
  knownAt: (length: number) => T | null,
): T | undefined {
  const distance = (other: number): number => Math.abs(Math.log(other / length));
  for (const near of lengths.toSorted((a, b) => distance(a) - distance(b))) {
    const known = knownAt(near);
    if (known !== null) return known;
  }
  return undefined;
}
