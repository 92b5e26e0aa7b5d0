import { metricNames, type Task } from "@rocwatch/metrics";
import { TASKS } from "@rocwatch/metrics/internal";

/** The metrics that a drop rule can test. On a multiclass model, all but accuracy are tested for each class. */
export const DROP_METRICS = {
  binary: ["auc", "accuracy", "precision", "recall", "f1", "estimatedAuc"],
  multiclass: ["accuracy", "precision", "recall", "f1"],
  regression: ["rmse", "mae"],
} as const;

const OF_A_CLASS = ["precision", "recall", "f1"];

interface Watching {
  type: string;
  metric?: string;
  per?: string;
}

function usableMetrics(task: Task, { type, per }: Watching): readonly string[] {
  if (per === "class") return task === "regression" ? [] : OF_A_CLASS;
  if (type === "drop") return task === "multiclass" ? ["accuracy"] : DROP_METRICS[task];
  return [...metricNames(task), ...(task === "binary" ? ["tp", "fp", "fn", "tn", "estimatedAuc"] : [])];
}

/** Why a model of this task, or of any task, cannot have the rule. */
export function ruleError(task: Task | undefined, rule: Watching): string | undefined {
  const { type, metric, per } = rule;
  if (per === "class" && (type === "drift" || task === "regression"))
    return `${type === "drift" ? "a drift rule" : "a regression model"} cannot run per class`;
  const usable = [...new Set((task ? [task] : TASKS).flatMap((one) => usableMetrics(one, rule)))];
  if (metric === undefined || usable.includes(metric)) return undefined;
  const advice = task === "multiclass" && OF_A_CLASS.includes(metric) ? ", which needs per: class" : "";
  const whose = per === "class" ? " of a class" : task ? ` of a ${task} model` : "";
  return `the metric${whose} must be one of ${usable.join(", ")}, got ${JSON.stringify(metric)}${advice}`;
}
