import { DAY } from "@rocwatch/api";
import type { Summary } from "@rocwatch/metrics";
import { outputBinner, outputPsi } from "@rocwatch/metrics/internal";
import { explainBySegment } from "../../baselines/contributors.ts";
import type { RuleType } from "../../core/rule-type.ts";
import { counted, describeUpdate, figure, inSegment } from "../../core/wording.ts";
import { holdWarmUpMs } from "../../event-time/hold.ts";
import { stepByDay } from "../../event-time/step-by-day.ts";
import { type DriftRule, DriftTester } from "./tester.ts";

function compareSegment(now: Summary, before: Summary) {
  const histogramOf = outputBinner(before);
  const { value, noise } = outputPsi(histogramOf(before), histogramOf(now));
  return { value, baseline: 0, change: value - noise, least: value - 3 * noise };
}

export const drift: RuleType<DriftRule> = {
  severity: "warning",
  metric: () => "psi",
  needsLabels: () => false,
  defaultRule: ({ settings }) => (settings.defaultRule === false ? undefined : { type: "drift" }),
  // With prompt labels, the drop rule tells harm from a harmless shift.
  hasDefaultLapsed: ({ settings, newestLabelAt }) => newestLabelAt !== null && (settings.labels?.within ?? 0) < DAY,
  step: stepByDay<DriftRule>({ createTester: () => new DriftTester(), warmUpMs: holdWarmUpMs }),
  async explain(history, instance, incident, terms) {
    // A reference has no segments.
    const againstReference = incident.against?.isReference;
    const compare = againstReference ? undefined : compareSegment;
    return { ...(await explainBySegment(history, instance, incident, terms, compare)), againstReference };
  },
  describe(alert) {
    const { value, baseline, labelled } = alert;
    const update = describeUpdate(alert, "predictions");
    const psi = `PSI ${update ? "was" : "is"} ${figure(value, baseline)}, above the limit of ${baseline}`;
    const finding = `Predictions${inSegment(alert)} have moved from the ${alert.againstReference ? "reference" : "baseline"}: ${psi}, over ${counted(labelled, "predictions")}.`;
    return { finding, update };
  },
};
