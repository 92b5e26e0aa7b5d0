// The general statistic: any metric's influence function, over binned scores or a confusion matrix.
import type { Summary, Task } from "@rocwatch/metrics";
import {
  type Cases,
  effectiveSize,
  type GroupedInference,
  type MetricFacts,
  squaredWeightAt,
} from "@rocwatch/metrics/internal";
import { caseTableExtractor, readCaseTable } from "./case-table.ts";
import { awayFromBounds, type TestScale } from "./scale.ts";
import { type Estimator, labelTotals, largerVariance, MIN_PER_CLASS } from "./test-statistic.ts";

export function groupedEstimator(
  task: Task,
  { basis, influence }: GroupedInference,
  casesOf: (summary: Summary) => Cases,
  { scale, slope }: TestScale,
  [least, most]: MetricFacts["range"],
): Estimator {
  const width = most - least;
  return {
    binsScores: basis === "scores",
    variance: largerVariance,
    extractor: (summaries, reference) => caseTableExtractor(casesOf, summaries, reference),
    read(stats) {
      const cases = readCaseTable(task, stats);
      const classSizes = Array.from(labelTotals(cases), (totals) => (totals ? effectiveSize(...totals) : 0));
      // The second largest class: the smaller of two, while one rare class among many does not stop the test.
      const size = classSizes.toSorted((a, b) => b - a)[1] ?? 0;
      const found = size >= MIN_PER_CLASS ? influence(cases) : undefined;
      if (found?.value == null) return null;

      const share = (found.value - least) / width;
      const isAtBound = Number.isFinite(width) && awayFromBounds(share, size) !== share;
      const value = isAtBound ? least + width * awayFromBounds(share, size) : found.value;
      const variance = found.effects.reduce((sum, effect, row) => sum + effect ** 2 * squaredWeightAt(cases, row), 0);
      // A perfect value shows no variance. It gets that of a proportion with half a mistake, which is 2 on the logit.
      const spread = size * Math.max(variance * slope(value) ** 2, isAtBound ? 2 : 0);

      // One sample of a rare class can move a macro average a long way, which the influence function does not show.
      const common = withoutRareClasses(cases);
      const shift = common ? scale(influence(common).value ?? value) - scale(found.value) : 0;
      const squaredBias = shift ** 2 + ((found.bias ?? 0) * slope(value)) ** 2;
      return { value, labelled: stats[0] ?? 0, sizes: [size], spreads: [spread], squaredBias };
    },
  };
}

/** Without the cases whose label or decision has been seen only a few times. Undefined if there are none. */
function withoutRareClasses(cases: Cases): Cases | undefined {
  const { labels, decisions, weights } = cases;
  const seen: number[] = [];
  for (let row = 0; row < labels.length; row++) {
    const size = effectiveSize(weights[row] ?? 0, squaredWeightAt(cases, row));
    const [label, decision] = [labels[row] ?? 0, decisions[row] ?? 0];
    seen[label] = (seen[label] ?? 0) + size;
    if (decision !== label) seen[decision] = (seen[decision] ?? 0) + size;
  }
  const isRare = (name = 0): boolean => (seen[name] ?? 0) < MIN_PER_CLASS;
  if (!seen.some((_, name) => isRare(name))) return undefined;
  const kept = (row: number): number => (isRare(labels[row]) || isRare(decisions[row]) ? 0 : 1);
  return {
    ...cases,
    weights: Array.from(weights, (weight, row) => kept(row) * weight),
    squaredWeights: Array.from(weights, (_, row) => kept(row) * squaredWeightAt(cases, row)),
  };
}
