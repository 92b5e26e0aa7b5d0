import { BinarySummary } from "../binary-summary.ts";
import { ROW } from "../matrix-row.ts";
import type { MulticlassSummary } from "../multiclass-summary.ts";
import { total } from "../score-bins.ts";
import type { Task } from "../summary.ts";

/** Labelled samples, in columns. With `squaredWeights`, a row stands for a group of like samples. */
export interface Cases {
  task: Task;
  /** 1 or 0, the number of a class, or an amount. */
  labels: ArrayLike<number>;
  decisions: ArrayLike<number>;
  /** The score, the value, or the probability given to the label, which is NaN without class scores. */
  outputs: ArrayLike<number>;
  weights: ArrayLike<number>;
  squaredWeights?: ArrayLike<number>;
}

type Group = [label: number, decision: number, output: number, weight: number, squaredWeight: number];

function* binaryGroups(summary: BinarySummary, byScore: boolean): Generator<Group> {
  const bins = byScore ? summary.bins() : undefined;
  for (const [label, side] of (["negative", "positive"] as const).entries()) {
    const { weight, squaredWeight, decidedPositive, decidedNegative, decidedPositiveSquaredWeight } = summary[side];
    if (bins) {
      for (const [bin, share] of bins[side].entries())
        if (share > 0) yield [label, 0, bins.scores[bin] ?? 0, share, (share * squaredWeight) / weight];
    } else {
      yield [label, 1, 0, decidedPositive, decidedPositiveSquaredWeight];
      yield [label, 0, 0, decidedNegative, squaredWeight - decidedPositiveSquaredWeight];
    }
  }
}

/** The weight of one class's samples at each score that they gave it. Its sketch is not reweighted, and has no zeros. */
function ownScores(summary: MulticlassSummary, name: string, weight: number): [number, number][] {
  const bins = summary.sketches.get(name)?.bins();
  if (!bins) return [[0, weight]];
  const sketched = total(bins.positive);
  const scale = summary.isClassWeighted && sketched > 0 ? weight / sketched : 1;
  const scored = Array.from(bins.positive, (share, bin): [number, number] => [bins.scores[bin] ?? 0, scale * share]);
  return [[0, Math.max(weight - scale * sketched, 0)], ...scored];
}

function* classGroups(summary: MulticlassSummary, byScore: boolean): Generator<Group> {
  const numbers = new Map<string, number>();
  const numberOf = (name: string): number => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  for (const [name, row] of summary.rows) {
    const weight = row.sums.value(ROW.weight);
    if (!(weight > 0)) continue;
    const [label, each] = [numberOf(name), row.sums.value(ROW.squaredWeight) / weight];
    if (byScore)
      for (const [score, share] of ownScores(summary, name, weight)) yield [label, 0, score, share, share * each];
    else for (const [decision, share] of row.decisions()) yield [label, numberOf(decision), 0, share, share * each];
  }
}

/** A summary's samples, grouped by score or else by decision. Within a class, weights are taken to be even. */
export function casesOf(summary: BinarySummary | MulticlassSummary, byScore: boolean): Cases {
  const groups = [
    ...(summary instanceof BinarySummary ? binaryGroups(summary, byScore) : classGroups(summary, byScore)),
  ];
  const column = (slot: 0 | 1 | 2 | 3 | 4): number[] => groups.map((group) => group[slot]);
  return {
    task: summary.task,
    labels: column(0),
    decisions: column(1),
    outputs: column(2),
    weights: column(3),
    squaredWeights: column(4),
  };
}

export function squaredWeightAt({ weights, squaredWeights }: Cases, row: number): number {
  return squaredWeights?.[row] ?? (weights[row] ?? 0) ** 2;
}
