import type { Alert } from "@rocwatch/api";
import type { Rule } from "@rocwatch/config";
import type { RuleType } from "../core/rule-type.ts";
import { drift } from "./drift/rule-type.ts";
import { drop } from "./drop/rule-type.ts";
import { features } from "./features/rule-type.ts";
import { lag } from "./lag/rule-type.ts";
import { limit } from "./limit/rule-type.ts";
import { silence } from "./silence/rule-type.ts";

export const RULE_TYPES: Record<Alert["type"], RuleType> = {
  drop,
  limit,
  features,
  drift,
  silence,
  lag,
} satisfies { [Type in Rule["type"]]: RuleType<Rule & { type: Type }> };

/** The type of the rule that a model's `defaultRule` setting tunes. It is also that rule's name and key. */
export const DEFAULT_RULE_TYPE = "drop";

/** Its functions take rules and alerts of that type alone. */
export const ruleType = ({ type }: Pick<Alert, "type">): RuleType => RULE_TYPES[type];
