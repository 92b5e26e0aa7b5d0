import type { AnswerOf, RequestOf, RouteName } from "@rocwatch/api/routes";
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
import { type Params, toSearch } from "../view/view.ts";
import { timed } from "./refresher.ts";
import { goToSignIn } from "./session.ts";

/** The paths that can be read, such as `models`. */
type Route = { [Name in RouteName]: Name extends `GET /${infer Path}` ? Path : never }[RouteName];
type Answer<R extends Route> = AnswerOf<`GET /${R}`>;
/** A route's own parameters, as text. */
type ParamsOf<R extends Route> =
  RequestOf<`GET /${R}`> extends { query: infer Schema } ? { [Key in keyof Schema]?: string } : Params;
type Action = Extract<RouteName, `POST /${string}`>;

/** The minimum time between refetches of routes that are expensive, and that change little with one more event. */
const MIN_INTERVAL_MS: Partial<Record<Route, number>> = {
  labels: 2000,
  distributions: 2000,
  ingest: 2000,
  segments: 5000,
  "segments/values": 5000,
  compare: 5000,
  features: 5000,
  "features/distribution": 5000,
  "features/series": 10_000,
  "features/heatmap": 30_000,
  explain: 30_000,
  worst: 10_000,
  session: 300_000,
};
/** Lets a panel reuse a response that another has just fetched. A change notice invalidates it at once. */
const FRESH_MS = 2000;
export const SLOW = { minIntervalMs: 10_000 };

async function call<T>(path: string, init: RequestInit): Promise<T> {
  const response = await fetch(`/api/v1/${path}`, init).catch((cause) => {
    throw new Error("The server cannot be reached.", { cause });
  });
  if (response.ok) return response.json();
  if (response.status === 401) goToSignIn();
  const { error = `The server answered ${response.status}.` } = await response.json().catch(() => ({}));
  throw new Error(error);
}

function request<R extends Route>(
  route: R,
  params: Params | undefined,
  { minIntervalMs = MIN_INTERVAL_MS[route] } = {},
) {
  return queryOptions<Answer<R>>({
    // The model comes first, so that a change notice can pick out the queries that it concerns.
    queryKey: [params?.model, route, params],
    meta: { minIntervalMs },
    staleTime: minIntervalMs ?? FRESH_MS,
    queryFn: params
      ? (context) => timed(context, () => call<Answer<R>>(`${route}?${toSearch(params)}`, { signal: context.signal }))
      : skipToken,
  });
}

/**
 * Without `params`, no request is made. When they change, `data` is undefined until the new response arrives, so old
 * data is never shown for a new selection.
 */
export function useApi<R extends Route>(route: R, params: ParamsOf<R> | undefined, pace?: typeof SLOW) {
  return useQuery(request(route, params, pace));
}

export function useApiEach<R extends Route>(route: R, each: ParamsOf<R>[], pace?: typeof SLOW) {
  return useQueries({ queries: each.map((params) => request(route, params, pace)) }) as UseQueryResult<Answer<R>>[];
}

/** A predicate that matches the queries of these routes. */
export function isQueryOf(...routes: Route[]): (query: Query) => boolean {
  return ({ queryKey }) => routes.some((route) => route === queryKey[1]);
}

type ActionRequest<Name extends Action> = Name extends Action ? { route: Name } & RequestOf<Name> : never;

function pathOf(route: Action, params: Params): string {
  return route.replace("POST /", "").replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name] ?? ""));
}

/** A POST, after which these routes are read again, even while updates are paused. `FailureNotice` shows a rejection. */
export function useAction<Name extends Action>(...changed: Route[]) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: ({ route, params = {}, body = {} }: ActionRequest<Name> & { params?: Params; body?: object }) =>
      call<AnswerOf<Name>>(pathOf(route, params), {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      }),
    onSettled: () => client.invalidateQueries({ predicate: isQueryOf(...changed) }),
    networkMode: "always",
  });
}

/** Whether the user may not change anything. */
export function useIsReader(): boolean {
  return useApi("session", {}).data?.role === "read";
}
