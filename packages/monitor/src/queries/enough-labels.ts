import { BinarySummary, type Summary } from "@rocwatch/metrics";
import { LEAST_SIZE } from "@rocwatch/metrics/internal";
import { tallyOf } from "./class-metric.ts";

/** Whether this effective sample size is large enough to judge by. Rounding may leave it just under a whole number. */
export const isEnoughSize = (size: number): boolean => size + 1e-9 >= LEAST_SIZE;

/** Whether a summary has enough labels to judge by: of one class if that is named, or else of each if it is binary. */
export function hasEnoughLabels(summary: Summary, ofClass?: string): boolean {
  if (ofClass !== undefined) return isEnoughSize(tallyOf(summary, ofClass).sizes.positive);
  const sizes = summary instanceof BinarySummary ? Object.values(summary.classSizes()) : [summary.labelled];
  return sizes.every(isEnoughSize);
}
