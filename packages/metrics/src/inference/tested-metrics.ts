import { at } from "../at.ts";
import type { UndefinedReason } from "../metric-value.ts";
import type { Task } from "../summary.ts";
import { surprise } from "../surprise.ts";
import type { Cases } from "./cases.ts";
import {
  type Influence,
  macroInfluence,
  matrixInfluence,
  meanInfluence,
  type Term,
  type Undefined,
} from "./influence.ts";
import { aucInfluence, averagePrecisionInfluence } from "./ranking-influence.ts";

export interface TestedMetric {
  influence(cases: Cases): Influence | Undefined;
  /** Whether it is read from scores, and not from decisions. */
  byScore?: boolean;
  /** Whether it is a share of some of the samples. */
  isShare?: boolean;
  /** For a share of samples that are the same for every version: whether one counts. */
  hit?: Term;
}

const mean = (term: Term): TestedMetric => ({ influence: (cases) => meanInfluence(cases, term, "no-labels") });

function share(hit: Term, reason: UndefinedReason): TestedMetric {
  return { influence: (cases) => meanInfluence(cases, hit, reason), isShare: true, hit };
}

function loss(term: Term): TestedMetric {
  function influence(cases: Cases): Influence | Undefined {
    for (let row = 0; row < cases.outputs.length; row++) {
      const output = at(cases.outputs, row);
      if (Number.isNaN(output)) return { value: null, reason: "no-scores" };
      if (output < 0 || output > 1) return { value: null, reason: "scores-not-probabilities" };
    }
    return meanInfluence(cases, term, "no-labels");
  }
  return { influence, byScore: true };
}

const accuracy = share((label, decision) => Number(label === decision), "no-labels");
const mse = mean((label, _, value) => (value - label) ** 2);

/** The metrics that have a sound test, by task. RMSE is tested as MSE. */
const TESTED: Record<Task, Record<string, TestedMetric>> = {
  binary: {
    auc: { influence: aucInfluence, byScore: true },
    averagePrecision: { influence: averagePrecisionInfluence, byScore: true },
    accuracy,
    balancedAccuracy: { influence: (cases) => matrixInfluence(cases, "balancedAccuracy") },
    precision: {
      ...share((label, decision) => (decision ? label : undefined), "no-positive-decisions"),
      hit: undefined,
    },
    recall: share((label, decision) => (label ? decision : undefined), "no-positive-labels"),
    specificity: share((label, decision) => (label ? undefined : 1 - decision), "no-negative-labels"),
    fpr: share((label, decision) => (label ? undefined : decision), "no-negative-labels"),
    f1: { influence: (cases) => matrixInfluence(cases, "f1") },
    mcc: { influence: (cases) => matrixInfluence(cases, "mcc") },
    logLoss: loss((label, _, score) => surprise(label ? score : 1 - score)),
    brier: loss((label, _, score) => (score - label) ** 2),
  },
  multiclass: {
    accuracy,
    balancedAccuracy: { influence: (cases) => macroInfluence(cases, 1, true) },
    macroPrecision: { influence: (cases) => macroInfluence(cases, 0) },
    macroRecall: { influence: (cases) => macroInfluence(cases, 1) },
    macroF1: { influence: (cases) => macroInfluence(cases, 0.5) },
    logLoss: loss((_, __, probability) => surprise(probability)),
  },
  regression: { rmse: mse, mse, mae: mean((label, _, value) => Math.abs(value - label)) },
};

export const testedMetricNames = (task: Task): string[] => Object.keys(TESTED[task]);

export function testedMetric(task: Task, name: string): TestedMetric {
  const found = Object.hasOwn(TESTED[task], name) ? TESTED[task][name] : undefined;
  if (found) return found;
  throw new RangeError(`${task} models can be compared by ${testedMetricNames(task).join(", ")}; got "${name}"`);
}
