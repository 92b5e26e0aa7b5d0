import type { CurvesQuery, CurvesResponse } from "@rocwatch/api";
import { BinarySummary, calibrationCurve, countsByThreshold, prCurve, rocCurve } from "@rocwatch/metrics";
import { thinCounts } from "@rocwatch/metrics/internal";
import type { History } from "../rollup/history.ts";
import { requireBinary, summarise } from "./scope.ts";

export async function readCurves(history: History, query: CurvesQuery): Promise<CurvesResponse> {
  requireBinary(history, "curves");
  const { summary, range } = await summarise(history, query);
  if (!(summary instanceof BinarySummary)) throw new TypeError(`expected a binary summary, got a ${summary.task} one`);
  const bins = summary.bins();
  const thresholds = thinCounts(countsByThreshold(bins), query.maxPoints);
  const [roc, pr] = [rocCurve(thresholds), prCurve(thresholds)];
  return { ...range, exact: bins.exact, roc, pr, calibration: calibrationCurve(summary), thresholds };
}
