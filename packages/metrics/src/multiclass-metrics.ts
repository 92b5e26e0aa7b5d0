import { type ClassTally, classTallies, rowTotal } from "./class-tallies.ts";
import { confusionRates, rate } from "./confusion.ts";
import { sortedByName } from "./maps.ts";
import { ROW } from "./matrix-row.ts";
import { effectiveSize, type MetricValue, ratio, undefinedMetric } from "./metric-value.ts";
import type { MulticlassSummary } from "./multiclass-summary.ts";
import { rocAuc } from "./roc-auc.ts";
import { countBelow, total } from "./score-bins.ts";
import { ScoreSketch } from "./score-sketch.ts";

export interface ClassReport {
  class: string;
  /** The weight that has this label. */
  support: number;
  precision: MetricValue;
  recall: MetricValue;
  f1: MetricValue;
  auc: MetricValue;
}

const support = ({ tp, fn }: ClassTally): number => tp + fn;
const decided = ({ tp, fp }: ClassTally): number => tp + fp;
const sumOf = <T>(items: T[], term: (item: T) => number): number => items.reduce((sum, item) => sum + term(item), 0);

/** One class against the rest, with the scores of 0 that its sketch leaves out put back. */
function classAuc(summary: MulticlassSummary, tally: ClassTally): MetricValue {
  const bins = (summary.sketches.get(tally.name) ?? new ScoreSketch(64)).bins();
  const zero = countBelow(bins.scores, 0);
  const insert = (column: Float64Array, value: number): Float64Array => {
    const longer = new Float64Array(column.length + 1).fill(value, zero, zero + 1);
    longer.set(column.subarray(0, zero));
    longer.set(column.subarray(zero), zero + 1);
    return longer;
  };
  const fill = (column: Float64Array, weight: number) => insert(column, Math.max(weight - total(column), 0));
  const [positive, negative] = [fill(bins.positive, support(tally)), fill(bins.negative, tally.fp + tally.tn)];
  if (tally.sizes.positive === 0 || tally.sizes.negative === 0) return undefinedMetric("one-class");
  const whole = { ...bins, scores: insert(bins.scores, 0), unlabelled: insert(bins.unlabelled, 0), positive, negative };
  return rocAuc(whole, tally.sizes);
}

export function classReports(summary: MulticlassSummary): ClassReport[] {
  const unscored = rowTotal(summary, ROW.unscored) > 0;
  return classTallies(summary).map((tally) => {
    const { precision, recall, f1 } = confusionRates(tally, tally.sizes);
    const auc = unscored
      ? undefinedMetric("no-scores")
      : summary.isClassWeighted
        ? undefinedMetric("class-weighted")
        : classAuc(summary, tally);
    return { class: tally.name, support: support(tally), precision, recall, f1, auc };
  });
}

/** The sums behind accuracy and its variance. They add up across sets of samples. */
export function accuracySums(summary: MulticlassSummary): { correct: number; weight: number; squaredWeight: number } {
  const correct = sumOf(sortedByName(summary.rows), ([label, row]) => row.decisions().get(label) ?? 0);
  return { correct, weight: rowTotal(summary, ROW.weight), squaredWeight: rowTotal(summary, ROW.squaredWeight) };
}

function accuracy(summary: MulticlassSummary): MetricValue {
  const { correct, weight, squaredWeight } = accuracySums(summary);
  return rate(correct, weight, effectiveSize(weight, squaredWeight), "no-labels");
}

/** A mean over classes in which an undefined one counts 0, as with scikit-learn's `zero_division=0`. */
function classMean(summary: MulticlassSummary, metric: "precision" | "recall" | "f1", weight = (_: ClassTally) => 1) {
  const tallies = classTallies(summary);
  const sum = sumOf(tallies, (tally) => weight(tally) * (confusionRates(tally)[metric].value ?? 0));
  return ratio(sum, sumOf(tallies, weight), "no-labels");
}

/** Kappa and MCC share a numerator: agreement beyond chance. `spread` is 0 exactly when one class has all the weight. */
function agreement(summary: MulticlassSummary, metric: "kappa" | "mcc"): MetricValue {
  const tallies = classTallies(summary);
  if (tallies.length === 0) return undefinedMetric("no-labels");
  const spread = (a: typeof support, b: typeof support): number => {
    const whole = sumOf(tallies, b);
    return sumOf(tallies, (tally) => a(tally) * (whole - b(tally)));
  };
  const beyondChance = spread(support, decided) - sumOf(tallies, support) * sumOf(tallies, ({ fn }) => fn);
  if (metric === "kappa") return ratio(beyondChance, spread(support, decided), "one-class");
  const [labels, decisions] = [spread(support, support), spread(decided, decided)];
  return ratio(beyondChance, Math.sqrt(labels * decisions), labels > 0 ? "one-sided-decisions" : "one-class");
}

/** Over the classes that have labels. A class that was only ever decided has no AUC to average. */
export function macroAuc(classes: ClassReport[]): MetricValue {
  const aucs = classes.map(({ auc }) => auc);
  const known = aucs.flatMap((auc) => (auc.value === null ? [] : [auc]));
  if (known.length === 0) return aucs[0] ?? undefinedMetric("no-labels");
  const errorBound = sumOf(known, (auc) => auc.errorBound ?? 0) / known.length;
  return { value: sumOf(known, (auc) => auc.value) / known.length, errorBound };
}

function logLoss(summary: MulticlassSummary): MetricValue {
  if (rowTotal(summary, ROW.unscored) > 0) return undefinedMetric("no-scores");
  if (rowTotal(summary, ROW.notProbabilities) > 0) return undefinedMetric("scores-not-probabilities");
  return ratio(rowTotal(summary, ROW.logLoss), rowTotal(summary, ROW.weight), "no-labels");
}

export const MULTICLASS_METRICS = {
  accuracy,
  balancedAccuracy: (s) => classMean(s, "recall", (tally) => Math.sign(support(tally))),
  macroPrecision: (s) => classMean(s, "precision"),
  macroRecall: (s) => classMean(s, "recall"),
  macroF1: (s) => classMean(s, "f1"),
  weightedF1: (s) => classMean(s, "f1", support),
  kappa: (s) => agreement(s, "kappa"),
  mcc: (s) => agreement(s, "mcc"),
  macroAuc: (s) => macroAuc(classReports(s)),
  logLoss,
} satisfies Record<string, (summary: MulticlassSummary) => MetricValue>;
