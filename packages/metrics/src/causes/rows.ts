import type { Cases } from "../core/cases.ts";
import { at } from "../numeric/at.ts";
import { equalShare, uniformOf } from "./row-sample.ts";

export interface Feature {
  name: string;
  /** Present for a categorical feature, whose values are then hashes: the names of those that are known. */
  categories?: { get(hash: number): string | undefined } | undefined;
}

/** A weighted sample of predictions, in columns. */
export interface Rows {
  /** The score, the value, or the number of the decided class. Unlike `Cases.outputs`, it never depends on the label. */
  predicted: ArrayLike<number>;
  /** An event's own weight, divided by its chance of being sampled. */
  weights: ArrayLike<number>;
  /** By name. NaN is a missing value, and a feature with no column is missing in every row. */
  features: ReadonlyMap<string, ArrayLike<number>>;
  /** With these, a feature that only tells the time is recognised, and never named. */
  times?: ArrayLike<number> | undefined;
}

/** A row whose label is NaN has none yet, and is left out. */
export interface LabelledRows extends Rows, Omit<Cases, "squaredWeights"> {}

/** More rows than this add little certainty, so a larger input is subsampled. */
const MOST_ROWS = 30_000;
const MOST_CLASSES = 100;

export function pick(column: ArrayLike<number>, rows: readonly number[]): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = column[rows[i] ?? 0] ?? Number.NaN;
  return picked;
}

/** The rows to work on, and how many of the input each stands for. Rare classes are kept whole. O(n). */
function choose(weights: ArrayLike<number>, labels: ArrayLike<number> | undefined, most: number) {
  const isUsable = (row: number) => (weights[row] ?? 0) > 0 && !Number.isNaN(labels?.[row]);
  const sizes = new Map<number, number>();
  let usable = 0;
  for (let row = 0; row < weights.length; row++) {
    if (!isUsable(row)) continue;
    usable++;
    const label = labels?.[row] ?? 0;
    if (sizes.size <= MOST_CLASSES) sizes.set(label, (sizes.get(label) ?? 0) + 1);
  }
  const hasClasses = sizes.size <= MOST_CLASSES;
  const cap = equalShare(hasClasses ? [...sizes.values()] : [usable], most);
  const rows: number[] = [];
  const counts: number[] = [];
  for (let row = 0; row < weights.length; row++) {
    if (!isUsable(row)) continue;
    const count = Math.max((hasClasses ? (sizes.get(labels?.[row] ?? 0) ?? 0) : usable) / cap, 1);
    if (uniformOf(row) * count >= 1) continue;
    rows.push(row);
    counts.push(count);
  }
  return { rows, counts };
}

/** A bounded copy of the rows that have weight and, if `labels` are given, a label. */
export function subsample(all: Rows, labels?: ArrayLike<number>, most = MOST_ROWS) {
  const { rows, counts } = choose(all.weights, labels, most);
  return {
    rows,
    counts,
    predicted: pick(all.predicted, rows),
    weights: pick(all.weights, rows).map((weight, i) => weight * at(counts, i)),
    times: all.times && pick(all.times, rows),
    column: (name: string) => pick(all.features.get(name) ?? [], rows),
  };
}

export type Subsample = ReturnType<typeof subsample>;
