import type { Task } from "@rocwatch/metrics";
import { TASKS } from "@rocwatch/metrics/internal";
import { z } from "zod";
import { drift } from "./rule-types/drift.ts";
import { drop } from "./rule-types/drop.ts";
import { features } from "./rule-types/features.ts";
import type { scope } from "./rule-types/fields.ts";
import { lag } from "./rule-types/lag.ts";
import { limit } from "./rule-types/limit.ts";
import type { RuleSchema, RuleTarget } from "./rule-types/rule-schema.ts";
import { silence } from "./rule-types/silence.ts";

const MAX_RULES = 100;

const RULE_SCHEMAS = { drop, limit, drift, features, silence, lag };

type Schema = (typeof RULE_SCHEMAS)[keyof typeof RULE_SCHEMAS]["schema"];

/** The settings of a scope can be read from every rule, and are undefined in a type that has none. */
export type Rule = z.infer<Schema> & z.infer<z.ZodObject<typeof scope>>;

/** Why a model of this task, or of any task if it is undefined, cannot have the rule. */
export function ruleError(task: Task | undefined, rule: RuleTarget): string | undefined {
  const schemas: Record<string, RuleSchema> = RULE_SCHEMAS;
  return schemas[rule.type]?.taskError?.(task, rule);
}

const rule = z
  .discriminatedUnion("type", Object.values(RULE_SCHEMAS).map(({ schema }) => schema) as [Schema, ...Schema[]])
  .superRefine((one: Rule, context) => {
    const fault = (message: string): void => context.addIssue({ code: "custom", message });
    if (one.segment && one.per && one.per !== "class") fault("can have a segment, or run per segment, but not both");
    if (TASKS.every((task) => ruleError(task, one))) fault(ruleError(undefined, one) ?? "");
  });

export const rules = z.array(rule).max(MAX_RULES);
