import { isRejection, quote, type RawScalar, type Rejection, readNumber, rejection } from "@rocwatch/events";
import { regression as metrics, type RegressionSummary, type ScoreBins } from "@rocwatch/metrics";
import { LIMITS } from "@rocwatch/metrics/internal";
import { sameNumber, scalarLabels } from "./scalars.ts";
import type { TaskModule } from "./task-module.ts";

function parseNumber(field: string, sent: RawScalar): number | Rejection {
  const number = readNumber(sent);
  if (number !== undefined && Math.abs(number) <= LIMITS.maxRegressionMagnitude) return number;
  return rejection(
    `${field} of a regression model must be a number within ±${LIMITS.maxRegressionMagnitude}, got ${quote(sent)}`,
  );
}

function histogram({ scores, positive, unlabelled, exact }: ScoreBins) {
  return { at: [...scores], weight: Array.from(positive, (weight, bin) => weight + (unlabelled[bin] ?? 0)), exact };
}

export const regression: TaskModule<readonly [value: number, decision: null], number, RegressionSummary> = {
  needs: "a value",
  precedence: ({ value }) => (value === null ? undefined : 3),
  parseOutput({ value }) {
    if (value === null) return undefined;
    const number = parseNumber("value", value);
    return isRejection(number) ? number : [number, null];
  },
  parseLabel: (label) => parseNumber("label", label),

  sameOutput: ([a], [b]) => sameNumber(a, b),
  ...scalarLabels,

  impliedLabels: {},

  toSample: ([value], label, weight, labelDelayMs) => ({ value, label, weight, labelDelayMs }),
  storage: {
    toOutput: (value) => [value, null],
    toLabel: (label) => label,
    evaluate: ({ labels, outputs, weights }) => ({ report: metrics.report({ labels, values: outputs, weights }) }),
  },

  outputFields: ["value"],
  outputToJson: ([value]) => ({ value }),
  labelToJson: (label) => label,
  segmentMetrics: ["rmse", "mae", "bias"],

  mistake: ([value], label) => (value === label ? undefined : { group: 0, size: Math.abs(value - label) }),
  distributions: ({ values, errors, grid }) => ({
    values: histogram(values.bins()),
    errors: histogram(errors.bins()),
    grid: grid.cells(),
  }),
};
