import type { Cases, Term, Undefined } from "../core/cases.ts";
import { type GroupedInference, type MetricFacts, NOT_NEGATIVE } from "../core/metric-definition.ts";
import { meanInfluence } from "../inference/influence.ts";
import { at } from "../numeric/at.ts";

/** The reason, if any output is not a probability. */
export function notProbabilities({ outputs }: Cases): Undefined | undefined {
  for (let row = 0; row < outputs.length; row++) {
    const output = at(outputs, row);
    if (Number.isNaN(output)) return { value: null, reason: "no-scores" };
    if (output < 0 || output > 1) return { value: null, reason: "scores-not-probabilities" };
  }
  return undefined;
}

/** For the mean of a loss that is defined only where every output is a probability. */
export function probabilityLoss(term: Term): GroupedInference {
  return { basis: "scores", influence: (cases) => notProbabilities(cases) ?? meanInfluence(cases, term, "no-labels") };
}

export const LOG_LOSS: MetricFacts = {
  title: "log loss",
  unit: "score",
  range: NOT_NEGATIVE,
  better: "lower",
  needsLabels: true,
  interval: "delta method",
};
