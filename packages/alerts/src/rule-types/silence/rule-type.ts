import { HOUR, MINUTE, writeDuration } from "@rocwatch/api";
import type { Rule } from "@rocwatch/config";
import { floorTo, type Model, type Version } from "@rocwatch/monitor";
import type { RuleType } from "../../core/rule-type.ts";
import { Progress, startState } from "../../core/state.ts";
import { changedValue, duration } from "../../core/wording.ts";

type SilenceRule = Rule & { type: "silence" };

/** 36 hours lets a nightly batch of labels be half a day late. */
const DEFAULT_FOR = { predictions: HOUR, labels: 36 * HOUR };

const maxGapOf = ({ of = "predictions", for: ms = DEFAULT_FOR[of] }: SilenceRule) => ({ of, ms });

/**
 * Fires when the newest prediction of any live version, or the newest label, is older than the rule allows.
 * Returns when that will be if nothing more comes. Events after `watermark` may be waiting in Kafka, so they are not missed yet.
 */
function testSilence(
  progress: Progress,
  model: Model,
  rule: SilenceRule,
  live: Version,
  now: number,
  watermark: number,
): number | undefined {
  const firstLabelDue = live.firstAt + (model.settings.labels?.within ?? 0);
  const lastEventAt = rule.of === "labels" ? (model.newestLabelAt ?? firstLabelDue) : live.newestAt;
  const maxGap = maxGapOf(rule).ms;
  const deadline = lastEventAt + maxGap;
  if (Math.min(now, watermark) < deadline) {
    if (now < deadline || lastEventAt > (progress.state.incident?.onset ?? lastEventAt)) progress.resolve(lastEventAt);
    return deadline;
  }
  if (!progress.state.incident)
    progress.fire({ onset: lastEventAt, value: maxGap / 1000, labelled: 0, baseline: maxGap / 1000 }, deadline);
  return undefined;
}

export const silence: RuleType<SilenceRule> = {
  severity: "error",
  metric: (rule) => maxGapOf(rule).of,
  needsLabels: (metric) => metric === "labels",
  maxGap: maxGapOf,
  step({ model }, { rule, version }, { state }, { now, kafka }) {
    const progress = new Progress(state ?? startState(version.firstAt, ""), now);
    const wakeAt = testSilence(progress, model, rule, version, now, kafka?.watermark ?? now);
    return { progress, testedUntil: version.newestAt, more: false, wakeAt };
  },
  observeAt({ onset, firedAt }, now) {
    const at = Math.max(onset + floorTo(now - onset, MINUTE), firedAt);
    return { value: (at - onset) / 1000, labelled: 0, at };
  },
  describe(alert) {
    const now = changedValue(alert, duration);
    return {
      finding: `No ${alert.metric} have come for ${writeDuration(1000 * alert.baseline)}.`,
      update: now && `It has now been ${now}.`,
    };
  },
};
