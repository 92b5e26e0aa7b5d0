import type { ConfusionMatrix, Tally } from "../../core/confusion.ts";
import { effectiveSize } from "../../core/metric-value.ts";
import { getOrAdd, sortedByName } from "../../numeric/maps.ts";
import { ROW } from "./matrix-row.ts";
import type { MulticlassSummary } from "./summary.ts";

export interface ClassTally extends Tally {
  name: string;
}

const naturalOrder = new Intl.Collator("en", { numeric: true });

/** One of `ROW`'s sums over all labelled samples. Rows are taken by name, so that rounding does not depend on arrival. */
export function rowTotal({ rows }: MulticlassSummary, slot: number): number {
  return sortedByName(rows).reduce((sum, [, row]) => sum + row.sums.value(slot), 0);
}

/** A tally for each class that is the label or the decision of a labelled sample, in natural order. */
export function classTallies(summary: MulticlassSummary): ClassTally[] {
  const found = new Map<string, { tp: number; fp: number; fn: number; decidedSquares: number }>();
  const tally = (name: string) => getOrAdd(found, name, () => ({ tp: 0, fp: 0, fn: 0, decidedSquares: 0 }));
  for (const [label, row] of sortedByName(summary.rows)) {
    const squaresPerWeight = row.sums.value(ROW.squaredWeight) / row.sums.value(ROW.weight);
    for (const [decision, weight] of row.decisions()) {
      tally(decision)[decision === label ? "tp" : "fp"] += weight;
      tally(decision).decidedSquares += weight * squaresPerWeight;
      if (decision !== label) tally(label).fn += weight;
    }
  }
  const [weight, squares] = [rowTotal(summary, ROW.weight), rowTotal(summary, ROW.squaredWeight)];
  const sorted = [...found].sort(([a], [b]) => naturalOrder.compare(a, b) || (a < b ? -1 : 1));
  return sorted.map(([name, { tp, fp, fn, decidedSquares }]) => {
    const own = summary.rows.get(name)?.sums;
    const [ownWeight, ownSquares] = [own?.value(ROW.weight) ?? 0, own?.value(ROW.squaredWeight) ?? 0];
    const sizes = {
      all: effectiveSize(weight, squares),
      positive: effectiveSize(ownWeight, ownSquares),
      negative: effectiveSize(weight - ownWeight, squares - ownSquares),
      decidedPositive: effectiveSize(tp + fp, decidedSquares),
    };
    return { name, tp, fp, fn, tn: Math.max(weight - ownWeight - fp, 0), sizes };
  });
}

export function confusionMatrix(summary: MulticlassSummary): ConfusionMatrix {
  const classes = classTallies(summary).map(({ name }) => name);
  const matrix = classes.map((label) => {
    const decisions = summary.rows.get(label)?.decisions();
    return classes.map((decision) => decisions?.get(decision) ?? 0);
  });
  return { classes, matrix };
}
