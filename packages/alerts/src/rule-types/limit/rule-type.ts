import { HOUR, type Metric } from "@rocwatch/api";
import type { Span, SummarySource } from "@rocwatch/monitor";
import { loadInstanceMetric } from "../../core/instance-metric.ts";
import { observationOf, type Progress } from "../../core/state.ts";
import { type ActiveRule, needsLabels } from "../../engine/active-rules.ts";
import type { AlertInstance } from "../../engine/instances.ts";
import { stepHold, type Verdict } from "../../event-time/hold.ts";
import { rollingSteps } from "../../event-time/rolling-steps.ts";

type LimitRule = ActiveRule & { type: "limit" };

const DEFAULT_MIN_LABELS = 100;

function judge({ min, max }: LimitRule, metric: Metric, labelled: number): Verdict {
  if (metric.value === null) return { kind: "no-data" };
  const { value, low, high } = metric;
  const broken = min !== undefined && value < min ? min : max !== undefined && value > max ? max : undefined;
  return broken === undefined
    ? { kind: "fine" }
    : { kind: "breach", finding: { value, low, high, labelled, baseline: broken } };
}

/** Holds the metric of the window that ends with each of these buckets against the rule's floor and ceiling. */
export async function testLimit(
  progress: Progress,
  history: SummarySource,
  instance: AlertInstance,
  rule: LimitRule,
  buckets: readonly Span[],
): Promise<void> {
  const hold = { window: rule.window ?? HOUR, for: rule.for ?? 0, mayFire: !instance.version.shadow };
  const read = await loadInstanceMetric(history, instance);
  for (const { step, summary } of await rollingSteps(history, instance.selection, buckets, hold.window)) {
    if (step.to <= progress.state.windowsFrom) continue;
    const stored = summary();
    const count = needsLabels(rule) ? history.labelledIn(stored) : stored.predictions;
    const isEnough = count >= (rule.minLabels ?? DEFAULT_MIN_LABELS);
    const metric = isEnough ? read(stored) : undefined;
    stepHold(progress, hold, step, metric ? judge(rule, metric, count) : { kind: "no-data" });
    progress.observe(
      metric ? observationOf(metric, count, step.to) : { value: null, reason: "too-few", labelled: count, at: step.to },
    );
  }
}
