import { createHash } from "node:crypto";
import { type Rule, ruleError } from "@rocwatch/config";
import type { Model } from "@rocwatch/monitor";
import { type ActiveRule, watchesArrival } from "../core/instance.ts";
import { DEFAULT_RULE_TYPE, RULE_TYPES, ruleType } from "../rule-types/registry.ts";

function activate(rule: Rule, { task }: Model, key: string): ActiveRule {
  const type = ruleType(rule);
  const { name = rule.type, severity = type.severity } = rule;
  const metric = type.metric(rule, task);
  return { ...rule, key, name, severity, metric, needsLabels: type.needsLabels(metric) };
}

/**
 * The default rule, unless it is turned off; the rules in the settings that suit the model's task; and the defaults
 * of the types that the settings have no rule of.
 */
export function activeRules(model: Model, { isFedByKafka = false } = {}): ActiveRule[] {
  const { defaultRule = true, rules: written = [] } = model.settings;
  const defaults = Object.entries(RULE_TYPES).flatMap(([name, type]) =>
    written.some((rule) => rule.type === name) ? [] : (type.defaultRule?.(model, { isFedByKafka }) ?? []),
  );
  const rules: Rule[] = [...written, ...defaults];
  const type = DEFAULT_RULE_TYPE;
  const active = defaultRule ? [activate({ ...Object(defaultRule), type }, model, type)] : [];
  const seen = new Map<string, number>();
  for (const rule of rules.filter((one) => !ruleError(model.task, one))) {
    const scope = watchesArrival(rule) ? [] : [rule.pooled && rule.version, rule.pooled, rule.segment, rule.per];
    const identity = JSON.stringify([rule.type, rule.name, ruleType(rule).metric(rule, model.task), ...scope]);
    const ordinal = seen.get(identity) ?? 0;
    seen.set(identity, ordinal + 1);
    const digest = createHash("sha256").update(`${identity}${ordinal}`).digest("hex");
    const isDefault = defaults.includes(rule);
    const hasLapsed = isDefault && ruleType(rule).hasDefaultLapsed?.(model);
    active.push({ ...activate(rule, model, `${rule.type}-${digest.slice(0, 12)}`), isDefault, hasLapsed });
  }
  return active;
}
