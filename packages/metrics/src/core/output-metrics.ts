// Metrics of the outputs alone, which every task or several share.
import { type MetricDefinition, NOT_NEGATIVE } from "./metric-definition.ts";
import { undefinedMetric } from "./metric-value.ts";
import type { Summary } from "./summary.ts";

/** The population stability index of the scores, values or decided classes, against the baseline in the context. */
export const psi: MetricDefinition<Summary> = {
  title: "PSI of the predictions",
  unit: "score",
  range: NOT_NEGATIVE,
  better: "lower",
  needsLabels: false,
  needsBaseline: true,
  compute(summary, context) {
    if (summary.predictions === 0) return undefinedMetric("no-predictions");
    return context.psi ? { value: context.psi(summary) } : undefinedMetric("no-baseline");
  },
};
