import type {
  Alert,
  CurvesAnswer,
  LabelsAnswer,
  ModelInfo,
  RejectsAnswer,
  ReportAnswer,
  SeriesAnswer,
  StatusAnswer,
} from "@rocwatch/api";
import { keepPreviousData, queryOptions, type UseQueryResult, useQueries, useQuery } from "@tanstack/react-query";

interface Answers {
  models: { models: ModelInfo[] };
  metrics: ReportAnswer;
  series: SeriesAnswer;
  labels: LabelsAnswer;
  curves: CurvesAnswer;
  alerts: { alerts: Alert[] };
  rejects: RejectsAnswer;
  status: StatusAnswer;
}

export type Params = Record<string, string | undefined>;

export function toSearch(params: Params): string {
  const set = Object.entries(params).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]));
  return String(new URLSearchParams(set));
}

function request<Route extends keyof Answers>(route: Route, params: Params) {
  return queryOptions({
    // The model comes first, so that a change notice can pick out the queries that it concerns.
    queryKey: [params.model, route, params],
    meta: { isSlow: params.metric === "estimatedAuc" },
    async queryFn({ signal }): Promise<Answers[Route]> {
      const response = await fetch(`/api/v1/${route}?${toSearch(params)}`, { signal });
      if (response.ok) return response.json();
      const { error } = await response.json().catch(() => ({ error: `the server answered ${response.status}` }));
      throw new Error(error);
    },
  });
}

export function useApi<Route extends keyof Answers>(route: Route, params: Params) {
  return useQuery({ ...request(route, params), placeholderData: keepPreviousData });
}

export function useApiEach<Route extends keyof Answers>(route: Route, each: Params[]) {
  return useQueries({ queries: each.map((params) => request(route, params)) }) as UseQueryResult<Answers[Route]>[];
}
