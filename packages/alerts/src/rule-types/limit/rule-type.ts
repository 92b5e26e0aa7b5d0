import { HOUR, type Metric } from "@rocwatch/api";
import type { Rule } from "@rocwatch/config";
import { metricFacts } from "@rocwatch/metrics/internal";
import { explainMetric } from "../../baselines/contributors.ts";
import { loadInstanceMetric } from "../../baselines/instance-metric.ts";
import type { RuleType } from "../../core/rule-type.ts";
import { observationOf } from "../../core/state.ts";
import { figure, metricPhrases } from "../../core/wording.ts";
import { holdWarmUpMs, stepHold, type Verdict } from "../../event-time/hold.ts";
import { rollingSteps } from "../../event-time/rolling-steps.ts";
import { type LoadedDay, stepByDay } from "../../event-time/step-by-day.ts";

type LimitRule = Rule & { type: "limit" };

const DEFAULT_MIN_LABELS = 100;

function verdictOf({ min, max }: LimitRule, metric: Metric, labelled: number): Verdict {
  if (metric.value === null) return { kind: "no-data" };
  const { value, low, high } = metric;
  const broken = min !== undefined && value < min ? min : max !== undefined && value > max ? max : undefined;
  return broken === undefined
    ? { kind: "fine" }
    : { kind: "breach", finding: { value, low, high, labelled, baseline: broken } };
}

/** Compares the metric of the window that ends with each bucket with the rule's `min` and `max`. */
async function test({ history, instance, progress, buckets }: LoadedDay<LimitRule>): Promise<void> {
  const { rule } = instance;
  const hold = { window: rule.window ?? HOUR, for: rule.for ?? 0, mayFire: !instance.version.shadow };
  const steps = await rollingSteps(history, instance.selection, buckets, hold.window);
  const span = { from: steps[0]?.window.from ?? 0, to: steps.at(-1)?.window.to ?? 0 };
  const read = await loadInstanceMetric(history, instance, span);
  for (const { step, window, summary } of steps) {
    if (step.to <= progress.state.windowsFrom) continue;
    const stored = summary();
    const count = rule.needsLabels ? history.labelledIn(stored) : stored.predictions;
    const isEnough = count >= (rule.minLabels ?? DEFAULT_MIN_LABELS);
    const metric = isEnough ? read(stored, window) : undefined;
    stepHold(progress, hold, step, metric ? verdictOf(rule, metric, count) : { kind: "no-data" });
    progress.observe(
      metric ? observationOf(metric, count, step.to) : { value: null, reason: "too-few", labelled: count, at: step.to },
    );
  }
}

export const limit: RuleType<LimitRule> = {
  severity: "error",
  metric: (rule) => rule.metric,
  needsLabels: (metric) => metricFacts(metric).needsLabels,
  step: stepByDay<LimitRule>({ createTester: () => ({ test }), warmUpMs: holdWarmUpMs }),
  explain: explainMetric,
  describe(alert) {
    const { value, baseline } = alert;
    const { what, over, update } = metricPhrases(alert);
    const side = value < baseline ? "below the floor" : "above the ceiling";
    const finding = `${what} ${update ? "was" : "is"} ${figure(value, baseline)}, ${side} of ${baseline}, ${over}.`;
    return { finding, update };
  },
};
