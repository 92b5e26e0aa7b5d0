import type { ConfusionMatrix } from "@rocwatch/metrics";

const sum = (weights: number[]): number => weights.reduce((total, weight) => total + weight, 0);

/**
 * Keeps the `most` classes with most mistakes, and merges the others into a last row and column, so that totals are
 * unchanged.
 */
export function collapseClasses(confusion: ConfusionMatrix, most: number): ConfusionMatrix {
  const { classes, matrix } = confusion;
  if (classes.length <= most + 1) return confusion;
  const cell = (i: number, j: number): number => matrix[i]?.[j] ?? 0;
  const all = [...classes.keys()];
  const mistakes = all.map((i) => sum(all.map((j) => (i === j ? 0 : cell(i, j) + cell(j, i)))));
  const ranked = all.toSorted((a, b) => (mistakes[b] ?? 0) - (mistakes[a] ?? 0));
  const [kept, rest] = [ranked.slice(0, most).sort((a, b) => a - b), ranked.slice(most)];
  const groups = [...kept.map((i) => [i]), rest];
  return {
    classes: [...kept.map((i) => classes[i] ?? ""), `${rest.length} other classes`],
    matrix: groups.map((rows) => groups.map((columns) => sum(rows.map((i) => sum(columns.map((j) => cell(i, j))))))),
  };
}

export interface ConfusedPair {
  label: string;
  decided: string;
  weight: number;
  /** Of all that have this label. */
  share: number;
}

/** The commonest mistakes, largest first. */
export function mostConfused({ classes, matrix }: ConfusionMatrix, count: number): ConfusedPair[] {
  const pairs = matrix.flatMap((row, i) => {
    const [label = "", total] = [classes[i], sum(row)];
    return row.flatMap((weight, j) =>
      i === j || weight === 0 ? [] : { label, decided: classes[j] ?? "", weight, share: weight / total },
    );
  });
  return pairs.sort((a, b) => b.weight - a.weight).slice(0, count);
}
