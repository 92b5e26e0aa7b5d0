import { HOUR, MINUTE } from "@rocwatch/api";
import type { Rule } from "@rocwatch/config";
import { floorTo } from "@rocwatch/monitor";
import type { TopicProgress } from "../../core/kafka-progress.ts";
import type { RuleType } from "../../core/rule-type.ts";
import { Progress, startState } from "../../core/state.ts";
import { changedValue, duration } from "../../core/wording.ts";

type LagRule = Rule & { type: "lag" };

/** The hold lets a worker that has just started catch up. */
const DEFAULTS = { max: 15 * MINUTE, for: 2 * MINUTE };
const RECHECK_MS = 5000;

/**
 * Fires when a model's slowest topic has been further behind than the rule allows for its whole hold, and resolves
 * below half of that. Returns when to test again.
 */
function testLag(progress: Progress, rule: LagRule, { topic, readUntil }: TopicProgress, now: number): number {
  const { state } = progress;
  const { max = DEFAULTS.max, for: hold = DEFAULTS.for } = rule;
  const { holding, incident } = state;
  const since = holding && now - holding.until <= MINUTE ? holding.since : now;
  // A partition that has never been read counts as behind since it was first noticed.
  const onset = readUntil || (incident?.onset ?? since);
  const value = floorTo(now - onset, MINUTE) / 1000;
  state.holding = undefined;

  if (incident) {
    if (now - onset < max / 2) progress.resolve(now);
    else progress.observe({ value, labelled: 0, at: onset + 1000 * value });
  } else if (readUntil > 0 && now - onset < max) {
    return readUntil + max;
  } else if (now - since < hold || now - onset < max) {
    state.holding = { since, until: now };
  } else {
    progress.fire({ onset, value, labelled: 0, baseline: max / 1000, topic }, now);
  }
  return now + RECHECK_MS;
}

export const lag: RuleType<LagRule> = {
  severity: "warning",
  metric: () => "lag",
  needsLabels: () => false,
  defaultRule: (_model, { isFedByKafka }) => (isFedByKafka ? { type: "lag" } : undefined),
  step(_history, { rule, version }, { state }, { now, kafka }) {
    if (!kafka) return undefined;
    const progress = new Progress(state ?? startState(version.firstAt, ""), now);
    const { slowest } = kafka;
    if (!slowest) progress.resolve(now);
    const wakeAt = slowest ? testLag(progress, rule, slowest, now) : now + HOUR;
    return { progress, testedUntil: now, more: false, wakeAt, retired: !slowest };
  },
  describe(alert) {
    const now = changedValue(alert, duration);
    const is = now || alert.resolution ? "was" : "is";
    return {
      finding: `Reading of the Kafka topic ${alert.topic} ${is} ${duration(alert.value)} behind, so this model's figures and alerts are late.`,
      update: now && `Reading is now ${now} behind.`,
    };
  },
  resolutions: { retired: "The topic is no longer in use." },
};
