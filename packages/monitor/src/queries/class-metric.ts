import { CLASS_METRICS, type Metric } from "@rocwatch/api";
import { quote } from "@rocwatch/events";
import { BinarySummary, confusionRates, MulticlassSummary, type Summary } from "@rocwatch/metrics";
import { binaryConfusion, type ClassTally, classTallies, effectiveSize } from "@rocwatch/metrics/internal";
import { MonitorError } from "../errors.ts";
import type { SummarySource } from "../rollup/history.ts";

type Tally = Omit<ClassTally, "name">;

const NOTHING: Tally = { tp: 0, fp: 0, fn: 0, tn: 0, sizes: { all: 0, positive: 0, negative: 0, decidedPositive: 0 } };

/** One class against the rest. A binary model's are `positive`, which is the default, and `negative`. */
export function tallyOf(summary: Summary, name: string | null): Tally {
  if (summary instanceof MulticlassSummary) return classTallies(summary).find((one) => one.name === name) ?? NOTHING;
  if (!(summary instanceof BinarySummary)) return NOTHING;
  const counts = binaryConfusion(summary);
  const isSwapped = name === "negative";
  const { tp, fp, fn, tn } = isSwapped ? { tp: counts.tn, fp: counts.fn, fn: counts.fp, tn: counts.tp } : counts;
  const [own, rest] = isSwapped ? [summary.negative, summary.positive] : [summary.positive, summary.negative];
  const squares = (tp && (tp * own.squaredWeight) / own.weight) + (fp && (fp * rest.squaredWeight) / rest.weight);
  const all = effectiveSize(own.weight + rest.weight, own.squaredWeight + rest.squaredWeight);
  const sizes = { all, positive: own.size, negative: rest.size, decidedPositive: effectiveSize(tp + fp, squares) };
  return { tp, fp, fn, tn, sizes };
}

/** Reads one class's metric from a summary. Throws for a model or a metric that has no classes. */
export function classMetric({ model }: SummarySource, name: string, metric: string): (summary: Summary) => Metric {
  const known = CLASS_METRICS.find((one) => one === metric);
  const refuse = (message: string) => new MonitorError("bad-query", message);
  if (model.task === "regression") throw refuse(`${quote(model.name)} is a regression model, which has no classes`);
  if (model.task === "binary" && name !== "positive" && name !== "negative")
    throw refuse(`class of a binary model must be positive or negative, got ${quote(name)}`);
  if (!known) throw refuse(`metric of a class must be one of ${CLASS_METRICS.join(", ")}, got ${quote(metric)}`);
  return (summary) => {
    const tally = tallyOf(summary, name);
    return confusionRates(tally, tally.sizes)[known];
  };
}
