import { createHash } from "node:crypto";
import type { Alert } from "@rocwatch/api";
import { type Rule, ruleError } from "@rocwatch/config";
import { HEADLINE_METRIC } from "@rocwatch/metrics/internal";
import type { Model } from "@rocwatch/monitor";

/** The name and the key of the rule that every version has. */
const DEFAULT_RULE = "drop";

/** A rule with its defaults filled in. */
export type ActiveRule = Rule & {
  /** What its state is stored under. It stays the same when limits or routing are tuned. Part of the store format. */
  key: string;
  name: string;
  severity: Alert["severity"];
  metric: string;
};

/** Whether the rule is about the arrival of events, and not their content. It then watches the whole model, by the clock. */
export function watchesArrival<R extends Rule>(rule: R): rule is R & { type: "silence" | "lag" } {
  return rule.type === "silence" || rule.type === "lag";
}

function metricOf(rule: Rule, { task }: Model): string {
  if (rule.type === "silence") return rule.of ?? "predictions";
  if (rule.type === "drift") return "psi";
  if (rule.type === "lag") return "lag";
  return rule.metric ?? (rule.per === "class" ? "recall" : HEADLINE_METRIC[task]);
}

function activate(rule: Rule, model: Model, key: string): ActiveRule {
  const severity = rule.severity ?? (rule.type === "drift" || rule.type === "lag" ? "warning" : "error");
  return { ...rule, key, name: rule.name ?? rule.type, severity, metric: metricOf(rule, model) } as ActiveRule;
}

/**
 * The default rule, unless it is turned off, and then those in the settings that suit the model's task.
 * A model that Kafka feeds always has a lag rule.
 */
export function activeRules(model: Model, { isFedByKafka = false } = {}): ActiveRule[] {
  const { defaultRule = true, rules: written = [] } = model.settings;
  const needsLagRule = isFedByKafka && !written.some(({ type }) => type === "lag");
  const rules: Rule[] = needsLagRule ? [...written, { type: "lag" }] : written;
  const active = defaultRule ? [activate({ ...Object(defaultRule), type: "drop" }, model, DEFAULT_RULE)] : [];
  const seen = new Map<string, number>();
  for (const rule of rules.filter((one) => !ruleError(model.task, one))) {
    const instance = watchesArrival(rule) ? [] : [rule.pooled && rule.version, rule.pooled, rule.segment, rule.per];
    const identity = JSON.stringify([rule.type, rule.name, metricOf(rule, model), ...instance]);
    const ordinal = seen.get(identity) ?? 0;
    seen.set(identity, ordinal + 1);
    const digest = createHash("sha256").update(`${identity}${ordinal}`).digest("hex");
    active.push(activate(rule, model, `${rule.type}-${digest.slice(0, 12)}`));
  }
  return active;
}

export function needsLabels({ type, metric }: ActiveRule): boolean {
  return type === "silence" ? metric === "labels" : type !== "drift" && type !== "lag" && metric !== "estimatedAuc";
}
