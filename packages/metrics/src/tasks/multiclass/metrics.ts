import { confusionRates, f1WithInterval, rate } from "../../classification/confusion.ts";
import { macroInfluence } from "../../classification/confusion-influence.ts";
import * as ofTally from "../../classification/confusion-metrics.ts";
import { LOG_LOSS, probabilityLoss } from "../../classification/probability-loss.ts";
import { aucOf } from "../../classification/roc-auc.ts";
import { type GroupedInference, type MetricDefinition, ZERO_TO_ONE } from "../../core/metric-definition.ts";
import { effectiveSize, type MetricValue, ratio, undefinedMetric } from "../../core/metric-value.ts";
import type { ClassReport } from "../../core/report.ts";
import { logLossTerm } from "../../numeric/log-loss-term.ts";
import { sortedByName } from "../../numeric/maps.ts";
import { type ClassTally, classTallies, rowTotal } from "./class-tallies.ts";
import { classPlacements, macroAucEstimate, macroAucInfluence } from "./macro-auc.ts";
import { kappaInfluence, mccInfluence, weightedF1Influence } from "./matrix-influence.ts";
import { ROW } from "./matrix-row.ts";
import type { MulticlassSummary } from "./summary.ts";

const support = ({ tp, fn }: ClassTally): number => tp + fn;
const decided = ({ tp, fp }: ClassTally): number => tp + fp;
const sumOf = <T>(items: T[], term: (item: T) => number): number => items.reduce((sum, item) => sum + term(item), 0);

function classAuc(summary: MulticlassSummary, tally: ClassTally): MetricValue {
  const found = classPlacements(summary, tally);
  return found ? aucOf(found, tally.sizes, found.exact) : undefinedMetric("one-class");
}

export function classReports(summary: MulticlassSummary): ClassReport[] {
  const unscored = rowTotal(summary, ROW.unscored) > 0;
  return classTallies(summary).map((tally) => {
    const { precision, recall } = confusionRates(tally, tally.sizes);
    const auc = unscored
      ? undefinedMetric("no-scores")
      : summary.isClassWeighted
        ? undefinedMetric("class-weighted")
        : classAuc(summary, tally);
    return { class: tally.name, support: support(tally), precision, recall, f1: f1WithInterval(tally), auc };
  });
}

/** The sums behind accuracy and its variance. They add up across sets of samples. */
function accuracySums(summary: MulticlassSummary): { correct: number; weight: number; squaredWeight: number } {
  const correct = sumOf(sortedByName(summary.rows), ([label, row]) => row.decisions().get(label) ?? 0);
  return { correct, weight: rowTotal(summary, ROW.weight), squaredWeight: rowTotal(summary, ROW.squaredWeight) };
}

function accuracyOf(summary: MulticlassSummary): MetricValue {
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
export function meanAuc(classes: ClassReport[]): MetricValue {
  const aucs = classes.map(({ auc }) => auc);
  const known = aucs.flatMap((auc) => (auc.value === null ? [] : [auc]));
  if (known.length === 0) return aucs[0] ?? undefinedMetric("no-labels");
  const errorBound = sumOf(known, (auc) => auc.errorBound ?? 0) / known.length;
  return { value: sumOf(known, (auc) => auc.value) / known.length, errorBound };
}

function logLossOf(summary: MulticlassSummary): MetricValue {
  if (rowTotal(summary, ROW.unscored) > 0) return undefinedMetric("no-scores");
  if (rowTotal(summary, ROW.notProbabilities) > 0) return undefinedMetric("scores-not-probabilities");
  return ratio(rowTotal(summary, ROW.logLoss), rowTotal(summary, ROW.weight), "no-labels");
}

type Definition = MetricDefinition<MulticlassSummary>;

const SCORE = { unit: "score", range: ZERO_TO_ONE, better: "higher", needsLabels: true } as const;

const deltaMethod = (influence: GroupedInference["influence"]) =>
  ({ interval: "delta method", inference: { basis: "decisions", influence } }) as const;

/** `recallWeight` and `onlyLabelled` are those of `macroInfluence`. */
const macroAverage = (recallWeight: number, onlyLabelled = false) =>
  deltaMethod((cases) => macroInfluence(cases, recallWeight, onlyLabelled));

const accuracy: Definition = { ...ofTally.accuracy, compute: accuracyOf };

const balancedAccuracy: Definition = {
  ...ofTally.balancedAccuracy,
  ...macroAverage(1, true),
  compute: (summary) => classMean(summary, "recall", (tally) => Math.sign(support(tally))),
};

const macroPrecision: Definition = {
  ...SCORE,
  ...macroAverage(0),
  title: "macro precision",
  unit: "share",
  compute: (summary) => classMean(summary, "precision"),
};

const macroRecall: Definition = {
  ...SCORE,
  ...macroAverage(1),
  title: "macro recall",
  unit: "share",
  compute: (summary) => classMean(summary, "recall"),
};

const macroF1: Definition = {
  ...SCORE,
  ...macroAverage(0.5),
  title: "macro F1",
  compute: (summary) => classMean(summary, "f1"),
};

const weightedF1: Definition = {
  ...SCORE,
  ...deltaMethod(weightedF1Influence),
  title: "weighted F1",
  compute: (summary) => classMean(summary, "f1", support),
};

const kappa: Definition = {
  ...SCORE,
  ...deltaMethod(kappaInfluence),
  title: "kappa",
  range: [-1, 1],
  compute: (summary) => agreement(summary, "kappa"),
};

const mcc: Definition = {
  ...SCORE,
  ...deltaMethod(mccInfluence),
  title: "MCC",
  range: [-1, 1],
  compute: (summary) => agreement(summary, "mcc"),
};

const macroAuc: Definition = {
  ...SCORE,
  title: "macro AUC",
  interval: "DeLong",
  compute: (summary) => meanAuc(classReports(summary)),
  inference: { basis: "summary", estimate: macroAucEstimate, influence: macroAucInfluence, needsClassScores: true },
};

const logLoss: Definition = {
  ...LOG_LOSS,
  compute: logLossOf,
  inference: probabilityLoss((_label, _decision, probability) => logLossTerm(probability)),
};

export const MULTICLASS_METRICS = {
  accuracy,
  balancedAccuracy,
  macroPrecision,
  macroRecall,
  macroF1,
  weightedF1,
  kappa,
  mcc,
  macroAuc,
  logLoss,
};
