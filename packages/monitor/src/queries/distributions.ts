import type { DistributionsResponse, RangeQuery } from "@rocwatch/api";
import { quote } from "@rocwatch/events";
import { BinarySummary, calibrationCurve, RegressionSummary, type ScoreBins } from "@rocwatch/metrics";
import { MonitorError } from "../errors.ts";
import type { History } from "../rollup/history.ts";
import { summarise } from "./scope.ts";

function weighted({ scores, positive, unlabelled, exact }: ScoreBins) {
  return { at: [...scores], weight: Array.from(positive, (weight, bin) => weight + (unlabelled[bin] ?? 0)), exact };
}

/** The sketches as they are, for a client to choose thresholds and draw histograms from. */
export async function readDistributions(history: History, query: RangeQuery): Promise<DistributionsResponse> {
  const { summary, range } = await summarise(history, query);
  if (summary instanceof RegressionSummary) {
    const { values, errors, grid } = summary;
    return { ...range, values: weighted(values.bins()), errors: weighted(errors.bins()), grid: grid.cells() };
  }
  if (!(summary instanceof BinarySummary))
    throw new MonitorError(
      "bad-query",
      `${quote(query.model)} is multiclass: its distribution is the matrix in /metrics`,
    );
  const { scores, positive, negative, unlabelled, exact } = summary.bins();
  return {
    ...range,
    scores: { at: [...scores], positive: [...positive], negative: [...negative], unlabelled: [...unlabelled], exact },
    calibration: calibrationCurve(summary),
  };
}
