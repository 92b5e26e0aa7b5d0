import { type Cases, groupedCases } from "./cases.ts";

/** Sums of weight. */
export interface Confusion {
  tp: number;
  fp: number;
  fn: number;
  tn: number;
}

/** Effective sample sizes of the groups that rates are taken over. */
export interface GroupSizes {
  all: number;
  positive: number;
  negative: number;
  decidedPositive: number;
}

/** One class against the rest. */
export interface Tally extends Confusion {
  sizes: GroupSizes;
}

/** Labels in rows, decisions in columns. */
export interface ConfusionMatrix {
  classes: string[];
  matrix: number[][];
}

/** Either kind of confusion as a matrix. A binary one has the positive class first. */
export function asMatrix(confusion: Confusion | ConfusionMatrix): ConfusionMatrix {
  if ("matrix" in confusion) return confusion;
  const { tp, fp, fn, tn } = confusion;
  return {
    classes: ["positive", "negative"],
    matrix: [
      [tp, fn],
      [fp, tn],
    ],
  };
}

/** The four cells as cases, with the class as label 1. Within each label, weights are taken to be even. */
export function tallyCases({ tp, fp, fn, tn, sizes }: Tally): Cases {
  const squared = (weight: number, whole: number, size: number): number => weight && (weight * whole) / size;
  return groupedCases("binary", [
    [1, 1, 0, tp, squared(tp, tp + fn, sizes.positive)],
    [1, 0, 0, fn, squared(fn, tp + fn, sizes.positive)],
    [0, 1, 0, fp, squared(fp, fp + tn, sizes.negative)],
    [0, 0, 0, tn, squared(tn, fp + tn, sizes.negative)],
  ]);
}
