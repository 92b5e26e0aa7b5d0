import type { Term } from "../core/cases.ts";
import { type GroupedInference, type MetricFacts, NOT_NEGATIVE } from "../core/metric-definition.ts";
import { meanInfluence } from "../inference/influence.ts";
import { at } from "../numeric/at.ts";

/** For the mean of a loss that is defined only where every output is a probability. */
export function probabilityLoss(term: Term): GroupedInference {
  return {
    basis: "scores",
    term,
    influence(cases) {
      for (let row = 0; row < cases.outputs.length; row++) {
        const output = at(cases.outputs, row);
        if (Number.isNaN(output)) return { value: null, reason: "no-scores" };
        if (output < 0 || output > 1) return { value: null, reason: "scores-not-probabilities" };
      }
      return meanInfluence(cases, term, "no-labels");
    },
  };
}

export const LOG_LOSS: MetricFacts = {
  title: "log loss",
  unit: "score",
  range: NOT_NEGATIVE,
  better: "lower",
  needsLabels: true,
  interval: "delta method",
};
