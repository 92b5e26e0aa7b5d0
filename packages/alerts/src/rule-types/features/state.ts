import type { Rule } from "@rocwatch/config";
import type { FeatureBreak } from "@rocwatch/metrics/internal";
import type { RuleState } from "../../core/state.ts";

export type FeaturesRule = Rule & { type: "features" };

/** What the rule remembers of one feature. Most features need no record. Part of the store format. */
export interface FeatureRecord {
  name: string;
  /** Those of the last 28 days, oldest first. */
  breaks: FeatureBreak[];
  /** Set when a user has accepted its broken state: only the hours from then on are its history. */
  historyFrom?: number | undefined;
}

/** `cursor` is the time of the last step, and `marks` has each day's rows as they were tested. Part of the store format. */
export interface FeaturesState extends RuleState {
  records?: FeatureRecord[];
}
