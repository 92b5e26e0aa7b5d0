import { ExactSums } from "../../numeric/exact-sums.ts";

/** Slots, in the order of the summary format: sums over labelled samples, of weight w, value v, label y, e = v - y. */
export const SUM = {
  w: 0,
  wv: 1,
  wy: 2,
  wvv: 3,
  wyy: 4,
  wvy: 5,
  we: 6,
  wAbsE: 7,
  we2: 8,
  wRelativeE: 9,
  zeroLabels: 10,
  // The variance of a weighted mean of x takes the sums of w², w²x and w²x².
  w2: 11,
  w2e: 12,
  w2AbsE: 13,
  w2e2: 14,
  w2e4: 15,
  // Format 2 added the rest: for the variance of MAPE, with r = |e / y|, and for that of R².
  /** Not 0 if some samples came from bytes in format 1, and so are missing from the sums below. */
  format1: 16,
  w2r: 17,
  w2r2: 18,
  w2y: 19,
  w2y2: 20,
  w2y3: 21,
  w2y4: 22,
  w2e2y: 23,
  w2e2y2: 24,
  // These three are over all predictions, labelled or not. The count falls short if some came from format 1.
  allCount: 25,
  allW: 26,
  allWv: 27,
} as const;

/** What regression metrics are read from: a summary, arrays or a rolling window. */
export interface RegressionSource {
  readonly predictions: number;
  readonly labelled: number;
  readonly sums: ExactSums;
}

export const newRegressionSums = (): ExactSums => new ExactSums(Object.keys(SUM).length);

/** `weight` already carries the sign. */
export function addPair(sums: ExactSums, value: number, label: number, weight: number, sign: 1 | -1): void {
  sums.add(SUM.w, weight);
  sums.addProduct(SUM.wv, weight, value);
  sums.addProduct(SUM.wy, weight, label);
  sums.addTripleProduct(SUM.wvv, weight, value, value);
  sums.addTripleProduct(SUM.wyy, weight, label, label);
  sums.addTripleProduct(SUM.wvy, weight, value, label);

  const error = value - label;
  const absolute = Math.abs(error);
  const squared = error * error;
  const squaredWeight = sign * weight * weight;
  sums.add(SUM.we, weight * error);
  sums.add(SUM.wAbsE, weight * absolute);
  sums.add(SUM.we2, weight * squared);
  if (label === 0) sums.add(SUM.zeroLabels, sign);
  else {
    const weighted = (weight * absolute) / Math.max(Math.abs(label), Number.EPSILON);
    sums.add(SUM.wRelativeE, weighted);
    sums.add(SUM.w2r, sign * weight * weighted);
    sums.add(SUM.w2r2, sign * weighted * weighted);
  }
  sums.add(SUM.w2, squaredWeight);
  sums.add(SUM.w2e, squaredWeight * error);
  sums.add(SUM.w2AbsE, squaredWeight * absolute);
  sums.add(SUM.w2e2, squaredWeight * squared);
  sums.add(SUM.w2e4, squaredWeight * squared * squared);

  const w2y = squaredWeight * label;
  const w2y2 = w2y * label;
  sums.add(SUM.w2y, w2y);
  sums.add(SUM.w2y2, w2y2);
  sums.add(SUM.w2y3, w2y2 * label);
  sums.add(SUM.w2y4, w2y2 * label * label);
  sums.add(SUM.w2e2y, w2y * squared);
  sums.add(SUM.w2e2y2, w2y2 * squared);
}

/** Gives each sum by name, as the nearest double. */
export type SumReader = (name: keyof typeof SUM) => number;

export const readerOf =
  ({ sums }: RegressionSource): SumReader =>
  (name) =>
    sums.value(SUM[name]);
