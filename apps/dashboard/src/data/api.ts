import type {
  Alert,
  CompareAnswer,
  DistributionsAnswer,
  IngestAnswer,
  LabelsAnswer,
  ModelInfo,
  RejectsAnswer,
  ReportAnswer,
  SegmentsAnswer,
  SegmentValuesAnswer,
  SeriesAnswer,
  StatusAnswer,
  WorstAnswer,
} from "@rocwatch/api";
import {
  type Query,
  queryOptions,
  skipToken,
  type UseQueryResult,
  useMutation,
  useQueries,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { type Params, toSearch } from "../shape/view.ts";
import { timed } from "./refresher.ts";
import { goToSignIn } from "./session.ts";

interface Answers {
  models: { models: ModelInfo[] };
  metrics: ReportAnswer;
  series: SeriesAnswer;
  labels: LabelsAnswer;
  distributions: DistributionsAnswer;
  segments: SegmentsAnswer;
  "segments/values": SegmentValuesAnswer;
  worst: WorstAnswer;
  compare: CompareAnswer;
  alerts: { alerts: Alert[] };
  rejects: RejectsAnswer;
  ingest: IngestAnswer;
  status: StatusAnswer;
  session: { role: "read" | "admin"; signedIn: boolean };
}
type Route = keyof Answers;

/** The least time between two fetches of what costs the server more, and hardly moves with one more event. */
const REST_MS: Partial<Record<Route, number>> = {
  labels: 2000,
  distributions: 2000,
  ingest: 2000,
  segments: 5000,
  "segments/values": 5000,
  compare: 5000,
  worst: 10_000,
  session: 300_000,
};
/** A panel that appears a moment after another shares its answer. A change notice ends that at once. */
const FRESH_MS = 2000;
export const SLOW = { restMs: 10_000 };

async function call<T>(path: string, init: RequestInit): Promise<T> {
  const response = await fetch(`/api/v1/${path}`, init).catch((cause) => {
    throw new Error("The server cannot be reached.", { cause });
  });
  if (response.ok) return response.json();
  if (response.status === 401) goToSignIn();
  const { error = `The server answered ${response.status}.` } = await response.json().catch(() => ({}));
  throw new Error(error);
}

function request<R extends Route>(route: R, params: Params | undefined, { restMs = REST_MS[route] } = {}) {
  return queryOptions<Answers[R]>({
    // The model comes first, so that a change notice can pick out the queries that it concerns.
    queryKey: [params?.model, route, params],
    meta: { restMs },
    staleTime: restMs ?? FRESH_MS,
    queryFn: params
      ? (context) => timed(context, () => call<Answers[R]>(`${route}?${toSearch(params)}`, { signal: context.signal }))
      : skipToken,
  });
}

/** Without `params`, nothing is asked. When they change there is no answer at first, as the one before is about something else. */
export function useApi<R extends Route>(route: R, params: Params | undefined, pace?: typeof SLOW) {
  return useQuery(request(route, params, pace));
}

export function useApiEach<R extends Route>(route: R, each: Params[], pace?: typeof SLOW) {
  return useQueries({ queries: each.map((params) => request(route, params, pace)) }) as UseQueryResult<Answers[R]>[];
}

/** Picks out the queries of these routes. */
export function isOf(...routes: Route[]): (query: Query) => boolean {
  return ({ queryKey }) => routes.some((route) => route === queryKey[1]);
}

/** A POST, after which these routes are read again, even while updates are paused. `FailureNotice` shows a refusal. */
export function useAction<Answer>(...changed: Route[]) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: ([path, body]: [path: string, body: object]) =>
      call<Answer>(path, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      }),
    onSettled: () => client.invalidateQueries({ predicate: isOf(...changed) }),
    networkMode: "always",
  });
}

/** Whether the user may not change anything. */
export function useIsReader(): boolean {
  return useApi("session", {}).data?.role === "read";
}
