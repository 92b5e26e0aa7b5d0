import type { Alert } from "@rocwatch/api";

/** What the dashboard needs to know about one type of rule. */
interface RuleTypeView {
  /**
   * What the rule watches. Only with "metric" is an alert's `metric` the name of a metric definition. Otherwise it is
   * `psi` for the distribution of outputs, or `predictions`, `labels` or `lag` for the arrival of events.
   */
  watches: "metric" | "distribution" | "arrival";
  /** Whether the rule learns a baseline, which a user may reset. */
  learnsBaseline: boolean;
  /** Whether an alert's `baseline` is a limit that the user set on the metric. */
  hasFixedLimit: boolean;
}

export const RULE_TYPES: Record<Alert["type"], RuleTypeView> = {
  drop: { watches: "metric", learnsBaseline: true, hasFixedLimit: false },
  limit: { watches: "metric", learnsBaseline: false, hasFixedLimit: true },
  drift: { watches: "distribution", learnsBaseline: true, hasFixedLimit: false },
  silence: { watches: "arrival", learnsBaseline: false, hasFixedLimit: false },
  lag: { watches: "arrival", learnsBaseline: false, hasFixedLimit: false },
};

export const watchesMetric = ({ type }: Alert): boolean => RULE_TYPES[type].watches === "metric";
