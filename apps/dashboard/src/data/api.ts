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
  keepPreviousData,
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
  if (response.status === 401) location.replace(`/sign-in/?${toSearch({ next: location.pathname + location.search })}`);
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

/** Without `params`, nothing is asked. While they change, the answer before stays. */
export function useApi<R extends Route>(route: R, params: Params | undefined, pace?: typeof SLOW) {
  return useQuery({ ...request(route, params, pace), placeholderData: params && keepPreviousData });
}

export function useApiEach<R extends Route>(route: R, each: Params[], pace?: typeof SLOW) {
  return useQueries({ queries: each.map((params) => request(route, params, pace)) }) as UseQueryResult<Answers[R]>[];
}

/** A POST, after which these routes are read again, even while updates are paused. */
export function useAction<Answer>(...changed: Route[]) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: ([path, body]: [path: string, body: object]) =>
      call<Answer>(path, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      }),
    onSettled: () =>
      client.invalidateQueries({ predicate: ({ queryKey }) => changed.some((route) => route === queryKey[1]) }),
    networkMode: "always",
  });
}

/** Why the user may not change anything, if that is so. */
export function useReadOnly(): string | undefined {
  return useApi("session", {}).data?.role === "read" ? "This needs the admin token." : undefined;
}
