import type { CurvesAnswer, CurvesQuery } from "@rocwatch/api";
import {
  BinarySummary,
  calibrationCurve,
  countsByThreshold,
  prCurve,
  rocCurve,
  type ThresholdCounts,
} from "@rocwatch/metrics";
import type { History } from "../summaries/history.ts";
import { requireBinary, summarise } from "./scope.ts";

export async function readCurves(history: History, query: CurvesQuery): Promise<CurvesAnswer> {
  requireBinary(history, "curves");
  const { summary, range } = await summarise(history, query);
  if (!(summary instanceof BinarySummary)) throw new TypeError(`expected a binary summary, got a ${summary.task} one`);
  const bins = summary.bins();
  const thresholds = thin(countsByThreshold(bins), query.maxPoints);
  const [roc, pr] = [rocCurve(thresholds), prCurve(thresholds)];
  return { ...range, exact: bins.exact, roc, pr, calibration: calibrationCurve(summary), thresholds };
}

/** At most `limit` entries, with both ends, evenly spread along the ROC curve. */
function thin(counts: ThresholdCounts[], limit = counts.length): ThresholdCounts[] {
  const last = counts.at(-1);
  if (!last || counts.length <= limit) return counts;
  let previous = -1;
  return counts.filter((entry) => {
    const progress = ((last.tp && entry.tp / last.tp) + (last.fp && entry.fp / last.fp)) / 2;
    const stretch = Math.floor(progress * (limit - 2));
    const isFirstOfStretch = stretch > previous;
    previous = stretch;
    return isFirstOfStretch || entry === last;
  });
}
