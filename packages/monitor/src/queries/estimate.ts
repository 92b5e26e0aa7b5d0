import { DAY } from "@rocwatch/api";
import { createSummary, type Summary } from "@rocwatch/metrics";
import { type Calibration, taskDefinition } from "@rocwatch/metrics/internal";
import type { Version } from "../model.ts";
import type { Selection, SummarySource } from "../rollup/history.ts";
import { floorTo } from "../rollup/tiers.ts";
import { taskModule } from "../tasks/registry.ts";
import { isEnoughSize } from "./enough-labels.ts";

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

/** Learns what scores mean from the baseline of these versions and this segment. Undefined while that is too small. */
export async function loadCalibration(
  history: SummarySource,
  { versions, segment }: Selection,
): Promise<Calibration | undefined> {
  const { model, policy } = history;
  const stored = createSummary(model.task);
  for (const version of model.versions)
    if (versions.includes(version.name)) await addBaseline(history, version, segment, stored);
  // Class weights are applied after calibration, because the scores to be judged are sampled as the baseline's were.
  const baseline = stored.withPolicy({ otherwise: policy.otherwise });
  const sizes = taskDefinition(model.task).groupSizes(baseline);
  const isEnough =
    baseline.labelled >= BASELINE.leastLabels && isEnoughSize(Math.min(...sizes), BASELINE.leastPerClass);
  return isEnough ? taskModule(model.task).calibrate?.(baseline, policy) : undefined;
}
