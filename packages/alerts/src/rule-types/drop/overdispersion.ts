import { type Estimate, samplingVariance, type TestStatistic } from "./statistics/test-statistic.ts";

const MIN_WINDOWS = 5;

/** Sums over windows of one length, from which their variance beyond sampling is read. Part of the store format. */
export type VarianceSums = [windows: number, squares: number, freedom: number, sampling: number];

export const EMPTY_SUMS: VarianceSums = [0, 0, 0, 0];

/** With one more window, which is a part of `like`. */
export function addWindow(
  [windows, squares, freedom, sampling]: VarianceSums,
  statistic: TestStatistic,
  own: Estimate,
  expected: Estimate,
): VarianceSums {
  return [
    windows + 1,
    squares + (statistic.scale(own.value) - statistic.scale(expected.value)) ** 2,
    // Being part of its own reference hides that share of its variance.
    freedom + 1 - own.labelled / expected.labelled,
    sampling + samplingVariance(own, expected),
  ];
}

/** Null with too few windows to tell. */
export function overdispersionOf([windows, squares, freedom, sampling]: VarianceSums): number | null {
  return windows >= MIN_WINDOWS && freedom > 1e-9 ? Math.max(squares / freedom - sampling / windows, 0) : null;
}

/** The excess of the nearest of these lengths for which it is known, or else 0. */
export function nearestOverdispersion(
  lengths: readonly number[],
  length: number,
  overdispersionAt: (length: number) => number | null,
): number {
  const distance = (other: number): number => Math.abs(Math.log(other / length));
  for (const near of lengths.toSorted((a, b) => distance(a) - distance(b))) {
    const excess = overdispersionAt(near);
    if (excess !== null) return excess;
  }
  return 0;
}
