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
