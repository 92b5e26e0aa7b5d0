import type { Metric } from "@rocwatch/api";
import { BinarySummary, confusionRates, MulticlassSummary, type Summary } from "@rocwatch/metrics";
import { binaryConfusion, type ClassTally, classTallies, effectiveSize } from "@rocwatch/metrics/internal";
import { loadMetric, type Past } from "@rocwatch/monitor";
import type { Subject } from "./subjects.ts";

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

/** Reads the rule's metric from a stored summary, exactly as a report would. */
export async function loadSubjectMetric(past: Past, subject: Subject): Promise<(stored: Summary) => Metric> {
  const { metric } = subject.rule;
  if (subject.class === null) return loadMetric(past, subject.selection, metric);
  return (stored) => {
    const tally = tallyOf(stored.under(past.policy), subject.class);
    return Reflect.get(confusionRates(tally, tally.sizes), metric);
  };
}
