// When each of a model's rules was added. A rule that is added later tests history too, but must not send
// notifications for it.

import type { SummarySource } from "@rocwatch/monitor";
import type { Tables } from "@rocwatch/store";
import { type ActiveRule, pool, WHOLE_MODEL, watchesArrival } from "../core/instance.ts";
import { testable } from "../event-time/schedule.ts";

/** The activations are stored among the rule states, under a key that no rule has. */
export const ACTIVATIONS_ROW = { version: WHOLE_MODEL, rule: "" };

/** For each rule key, the time up to which the rule sends no notifications. Part of the store format. */
type QuietUntil = Record<string, number>;

export interface Activations {
  quietUntil: QuietUntil;
  /** Set when it differs from what is stored. False when another process has written first. */
  write?(tables: Tables): Promise<boolean>;
}

/**
 * `storedKeys` are the rules that already have states. They count as active from the start, for stores that have no
 * activations row.
 */
export async function readActivations(
  tables: Tables,
  history: SummarySource,
  rules: readonly ActiveRule[],
  storedKeys: ReadonlySet<string>,
  now: number,
): Promise<Activations> {
  const key = { modelId: history.model.id, ...ACTIVATIONS_ROW };
  const row = await tables.ruleStates.get(key);
  const known: QuietUntil = JSON.parse(row?.state ?? "{}");
  // A model without labels may have had no rule to store a state. Its revision shows whether it predates an upgrade.
  const isUpgraded = history.model.versions.some(({ revision, predictions }) => revision < predictions);
  const isNewModel = !row && storedKeys.size === 0;
  const isFromStart = (rule: ActiveRule): boolean => isNewModel && (rule.needsLabels || !isUpgraded);
  const quietFor = (rule: ActiveRule): number =>
    isFromStart(rule) || storedKeys.has(rule.key) || watchesArrival(rule)
      ? 0
      : (testable(history, rule, pool(history.model.versions), now)?.until ?? 0);
  const quietUntil = Object.fromEntries(
    rules.filter((rule) => !rule.hasLapsed).map((rule) => [rule.key, known[rule.key] ?? quietFor(rule)]),
  );
  const state = JSON.stringify(quietUntil);
  return state === row?.state
    ? { quietUntil }
    : { quietUntil, write: (writing) => writing.ruleStates.put(key, row?.revision ?? 0, state) };
}
