import { type Estimate, samplingVariance, type TestStatistic } from "./statistics/test-statistic.ts";

const MIN_WINDOWS = 5;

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
  return [
    windows + 1,
    squares + (statistic.scale(own.value) - statistic.scale(expected.value)) ** 2,
    // The window is part of the baseline, so it adds 1 - n/N degrees of freedom.
    freedom + 1 - own.labelled / expected.labelled,
    sampling + samplingVariance(own, expected),
  ];
}

/** Null with too few windows to tell. */
export function overdispersionOf([windows, squares, freedom, sampling]: VarianceSums): number | null {
  return windows >= MIN_WINDOWS && freedom > 1e-9 ? Math.max(squares / freedom - sampling / windows, 0) : null;
}

/** The overdispersion at the nearest of these lengths for which it is known, or else 0. */
export function nearestOverdispersion(
  lengths: readonly number[],
  length: number,
  overdispersionAt: (length: number) => number | null,
): number {
  const distance = (other: number): number => Math.abs(Math.log(other / length));
  for (const near of lengths.toSorted((a, b) => distance(a) - distance(b))) {
    const variance = overdispersionAt(near);
    if (variance !== null) return variance;
  }
  return 0;
}
