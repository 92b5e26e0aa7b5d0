// Grouped cases as sums that add up over buckets. Each cell is one combination of label, decision and score bin.
import type { ScoreBins, Summary, Task } from "@rocwatch/metrics";
import {
  type CaseGroup,
  type Cases,
  chooseEdges,
  countBelow,
  getOrAdd,
  groupedCases,
  needsMoreEdges,
  squaredWeightAt,
} from "@rocwatch/metrics/internal";
import type { StatsExtractor } from "./test-statistic.ts";

/**
 * After the number of labels, each cell has its weight and squared weight, and the weighted sums of its label, decision,
 * bin and output. So a stored baseline can be read without the extractor that made it.
 */
const CELL_WIDTH = 6;

function scoreBins({ labels, outputs, weights }: Cases): ScoreBins {
  const rows = Float64Array.from(labels, (_, row) => row).sort((a, b) => (outputs[a] ?? 0) - (outputs[b] ?? 0));
  const positive = rows.map((row) => (labels[row] ? (weights[row] ?? 0) : 0));
  const negative = rows.map((row) => (labels[row] ? 0 : (weights[row] ?? 0)));
  const scores = rows.map((row) => outputs[row] ?? 0);
  return { scores, positive, negative, unlabelled: new Float64Array(rows.length), exact: false };
}

export function caseTableExtractor(
  casesOf: (summary: Summary) => Cases,
  summaries: Summary[],
  reference: Summary | undefined,
): StatsExtractor {
  const first = summaries.map(casesOf);
  const edges = chooseEdges(first.map(scoreBins), reference && [scoreBins(casesOf(reference))]);
  const [classes, cells] = [new Map<string, number>(), new Map<number, number>()];

  /** Visits each row that has weight, and gives a new combination the next free cell. */
  function eachRow(cases: Cases, visit?: (cell: number, sums: number[]) => void): void {
    const numbers = cases.classNames?.map((name) => getOrAdd(classes, name, () => classes.size));
    const renumber = (number = 0): number => numbers?.[number] ?? number;
    for (let row = 0; row < cases.labels.length; row++) {
      const [weight, output] = [cases.weights[row] ?? 0, cases.outputs[row] ?? 0];
      if (!(weight > 0)) continue;
      const [label, decision, below] = [
        renumber(cases.labels[row]),
        renumber(cases.decisions[row]),
        countBelow(edges, output),
      ];
      const bin = edges[below] === output ? below + 1 : below;
      const cell = getOrAdd(cells, (label * 2 ** 16 + decision) * 2 ** 16 + bin, () => cells.size);
      visit?.(cell, [weight, squaredWeightAt(cases, row), ...[label, decision, bin, output].map((x) => weight * x)]);
    }
  }

  for (const cases of first) eachRow(cases);
  // The spare cells save a rebuild each time a combination is first seen.
  const capacity = Math.ceil(1.2 * cells.size) + 4;
  return {
    extract(summary) {
      const stats = new Float64Array(1 + capacity * CELL_WIDTH);
      stats[0] = summary.labelled;
      eachRow(casesOf(summary), (cell, sums) => {
        for (let i = 0, at = 1 + cell * CELL_WIDTH; i < CELL_WIDTH; i++, at++)
          stats[at] = (stats[at] ?? 0) + (sums[i] ?? 0);
      });
      return stats;
    },
    fits(newer) {
      const all = newer.map(casesOf);
      for (const cases of all) eachRow(cases);
      return cells.size <= capacity && !needsMoreEdges(edges, all.map(scoreBins));
    },
  };
}

/** All cases in a bin get the bin's mean output, so that they are tied whatever their labels. */
export function readCaseTable(task: Task, stats: Float64Array): Cases {
  const groups: CaseGroup[] = [];
  const [binTotals, outputSums]: [number[], number[]] = [[], []];
  for (let at = 1; at < stats.length; at += CELL_WIDTH) {
    const weight = stats[at] ?? 0;
    if (weight === 0) continue;
    const whole = (slot: number): number => Math.round((stats[at + slot] ?? 0) / weight);
    const bin = whole(4);
    binTotals[bin] = (binTotals[bin] ?? 0) + weight;
    outputSums[bin] = (outputSums[bin] ?? 0) + (stats[at + 5] ?? 0);
    groups.push([whole(2), whole(3), bin, weight, stats[at + 1] ?? 0]);
  }
  for (const group of groups) group[2] = (outputSums[group[2]] ?? 0) / (binTotals[group[2]] ?? 1);
  return groupedCases(task, groups);
}
