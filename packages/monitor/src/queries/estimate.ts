import { DAY, type Metric } from "@rocwatch/api";
import { BinarySummary, estimatedAuc, isotonicCalibration, type Summary } from "@rocwatch/metrics";
import type { Version } from "../model.ts";
import type { Selection, SummarySource } from "../rollup/history.ts";
import { floorTo } from "../rollup/tiers.ts";

/** A version's baseline is its first days that have labels, and more days until it has enough of them. */
export const BASELINE = { days: 7, labels: 1000, leastLabels: 200, leastPerClass: 10 };
const DAYS_PER_READ = 16;

/** Adds the version's baseline, or as much of it as is settled, to `target`. */
async function addBaseline(
  history: SummarySource,
  version: Version,
  segment: string | undefined,
  target: Summary,
): Promise<void> {
  const { settledUntil } = history;
  if (version.firstLabelledAt === null || version.newestLabelledAt === null || settledUntil === null) return;
  const end = Math.min(floorTo(version.newestLabelledAt, DAY) + DAY, settledUntil ?? Number.POSITIVE_INFINITY);
  let [days, labels] = [0, 0];
  for (let from = floorTo(version.firstLabelledAt, DAY); from < end; from += DAYS_PER_READ * DAY) {
    const edges = new Set(Array.from({ length: DAYS_PER_READ + 1 }, (_, day) => Math.min(from + day * DAY, end)));
    for (const day of await history.ranges({ versions: [version.name], segment }, [...edges])) {
      const labelled = history.labelledIn(day);
      if (labelled === 0) continue;
      day.summary(target);
      labels += labelled;
      if (++days >= BASELINE.days && labels >= BASELINE.labels) return;
    }
  }
}

/** The chance of a positive at each score, in the versions' and segment's baseline. Undefined while that is too small. */
export async function loadCalibration(
  history: SummarySource,
  { versions, segment }: Selection,
): Promise<((score: number) => number) | undefined> {
  const stored = new BinarySummary();
  for (const version of history.model.versions)
    if (versions.includes(version.name)) await addBaseline(history, version, segment, stored);
  // Class weights are left out, since AUC does not depend on them and the scores to be judged are sampled alike.
  const baseline = stored.withPolicy({ otherwise: history.policy.otherwise });
  const { positive, negative } = baseline.classSizes();
  const isEnough =
    baseline.labelled >= BASELINE.leastLabels && Math.min(positive, negative) >= BASELINE.leastPerClass - 1e-9;
  return isEnough ? isotonicCalibration(baseline.bins()) : undefined;
}

/** Estimates the AUC of a stored summary from its scores alone. */
export async function loadEstimator(
  history: SummarySource,
  selection: Selection,
): Promise<(stored: Summary) => Metric> {
  const chance = await loadCalibration(history, selection);
  return (summary) =>
    chance && summary instanceof BinarySummary
      ? estimatedAuc(summary.bins(), chance)
      : { value: null, reason: "no-baseline" };
}
