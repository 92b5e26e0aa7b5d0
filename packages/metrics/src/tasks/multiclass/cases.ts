import { type CaseGroup, type Cases, groupedCases } from "../../core/cases.ts";
import { total } from "../../sketches/score-bins.ts";
import { ROW } from "./matrix-row.ts";
import type { MulticlassSummary } from "./summary.ts";

/** The weight of one class's samples at each score that they gave it. Its sketch is not reweighted, and has no zeros. */
function ownScores(summary: MulticlassSummary, name: string, weight: number): [number, number][] {
  const bins = summary.sketches.get(name)?.bins();
  if (!bins) return [[0, weight]];
  const sketched = total(bins.positive);
  const scale = summary.isClassWeighted && sketched > 0 ? weight / sketched : 1;
  const scored = Array.from(bins.positive, (share, bin): [number, number] => [bins.scores[bin] ?? 0, scale * share]);
  return [[0, Math.max(weight - scale * sketched, 0)], ...scored];
}

function* classGroups(
  summary: MulticlassSummary,
  byScore: boolean,
  numbers: Map<string, number>,
): Generator<CaseGroup> {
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

export function classCases(summary: MulticlassSummary, byScore: boolean): Cases {
  const numbers = new Map<string, number>();
  const cases = groupedCases("multiclass", [...classGroups(summary, byScore, numbers)]);
  return { ...cases, classNames: [...numbers.keys()] };
}
