import { MINUTE } from "@rocwatch/api";
import { floorTo } from "@rocwatch/monitor";
import type { TopicProgress } from "../../core/kafka-progress.ts";
import type { Progress } from "../../core/state.ts";
import type { ActiveRule } from "../../engine/active-rules.ts";

type LagRule = ActiveRule & { type: "lag" };

/** The hold lets a worker that has just started catch up. */
const DEFAULTS = { max: 15 * MINUTE, for: 2 * MINUTE };
const RECHECK_MS = 5000;

/**
 * Fires when a model's slowest topic has been further behind than the rule allows for its whole hold, and resolves
 * below half of that. Returns when to test again.
 */
export function testLag(progress: Progress, rule: LagRule, { topic, readUntil }: TopicProgress, now: number): number {
  const { state } = progress;
  const { max = DEFAULTS.max, for: hold = DEFAULTS.for } = rule;
  const { holding, incident } = state;
  const since = holding && now - holding.until <= MINUTE ? holding.since : now;
  // A partition that has never been read is behind for as long as that has been seen.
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
