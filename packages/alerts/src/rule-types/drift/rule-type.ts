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
  step: stepByDay<DriftRule>({ createTester: () => new DriftTester(), warmUpMs: holdWarmUpMs }),
  explain: (history, instance, incident, terms) => explainBySegment(history, instance, incident, terms, compareSegment),
  describe(alert) {
    const { value, baseline, labelled } = alert;
    const update = describeUpdate(alert, "predictions");
    const psi = `PSI ${update ? "was" : "is"} ${figure(value, baseline)}, above the limit of ${baseline}`;
    const finding = `Predictions${inSegment(alert)} have moved from the baseline: ${psi}, over ${counted(labelled, "predictions")}.`;
    return { finding, update };
  },
};
