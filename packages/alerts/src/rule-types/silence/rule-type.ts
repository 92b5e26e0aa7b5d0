import { HOUR } from "@rocwatch/api";
import type { Model, Version } from "@rocwatch/monitor";
import type { Progress } from "../../core/state.ts";
import type { ActiveRule } from "../../engine/active-rules.ts";

export type SilenceRule = ActiveRule & { type: "silence" };

/** A nightly batch of labels has half a day to spare. */
const DEFAULT_FOR = { predictions: HOUR, labels: 36 * HOUR };

export const maxGapOf = (rule: SilenceRule): number => rule.for ?? DEFAULT_FOR[rule.of ?? "predictions"];

/**
 * Fires when the newest prediction of any live version, or the newest label, is older than the rule allows.
 * Returns when that will be if nothing more comes. Events after `watermark` may be waiting in Kafka, so they are not missed yet.
 */
export function testSilence(
  progress: Progress,
  model: Model,
  rule: SilenceRule,
  live: Version,
  now: number,
  watermark: number,
): number | undefined {
  const firstLabelDue = live.firstAt + (model.settings.labels?.within ?? 0);
  const lastEventAt = rule.of === "labels" ? (model.newestLabelAt ?? firstLabelDue) : live.newestAt;
  const maxGap = maxGapOf(rule);
  const deadline = lastEventAt + maxGap;
  if (Math.min(now, watermark) < deadline) {
    if (now < deadline || lastEventAt > (progress.state.incident?.onset ?? lastEventAt)) progress.resolve(lastEventAt);
    return deadline;
  }
  if (!progress.state.incident)
    progress.fire({ onset: lastEventAt, value: maxGap / 1000, labelled: 0, baseline: maxGap / 1000 }, deadline);
  return undefined;
}
