import type { Summary } from "@rocwatch/metrics";
import { LEAST_SIZE, taskDefinition } from "@rocwatch/metrics/internal";

/** Whether a summary has enough labels to judge by: of the named class, or else in each group that its task needs. */
export function hasEnoughLabels(summary: Summary, ofClass?: string): boolean {
  const { classes, groupSizes } = taskDefinition(summary.task);
  const sizes = ofClass === undefined ? groupSizes(summary) : [classes?.tally(summary, ofClass).sizes.positive ?? 0];
  return sizes.every((size) => isEnoughSize(size));
}

/** Rounding may leave an effective sample size just under a whole number. */
export const isEnoughSize = (size: number): boolean => size + 1e-9 >= LEAST_SIZE;
