import type { CurvesQuery, CurvesResponse } from "@rocwatch/api";
import type { History } from "../rollup/history.ts";
import { requireScores, summarise } from "./scope.ts";

export async function readCurves(history: History, query: CurvesQuery): Promise<CurvesResponse> {
  const scores = requireScores(history, "curves");
  const { summary, range } = await summarise(history, query);
  return { ...range, ...scores.curves(summary, query.maxPoints) };
}
