"use client";

import type { ChangeNotice } from "@rocwatch/api";
import { type Query, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createContext, type ReactNode, useContext, useEffect, useState, useSyncExternalStore } from "react";

const REST_MS = 300;
const SLOW_REST_MS = 10_000;
/** Ranges that end "now" move on, and models go stale, with no notice from the server. */
const REFRESH_ALL_MS = 20_000;

export type Connection = "connecting" | "live" | "paused" | "lost";

const Live = createContext({ connection: "connecting" as Connection, togglePause: () => {} });
export const useLive = () => useContext(Live);

/** An estimate costs as much as the real line and hardly moves with one more event, so it does not hold up each round. */
function isResting({ meta, state }: Query): boolean {
  return meta?.isSlow === true && Date.now() - state.dataUpdatedAt < SLOW_REST_MS;
}

/** Refetches what has changed, one round at a time. Notices that come during a round start the next. */
function refresher(client: QueryClient): (models?: string[]) => void {
  let wanted = new Set<unknown>();
  let running = false;
  async function run(): Promise<void> {
    running = true;
    while (wanted.size > 0) {
      const round = wanted;
      // A request already under way may have been answered before the change, so it needs another round.
      wanted = new Set(client.isFetching() > 0 ? round : []);
      const predicate = (query: Query) => round.has(null) || (round.has(query.queryKey[0]) && !isResting(query));
      await client.invalidateQueries({ predicate }, { cancelRefetch: false });
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    running = false;
  }
  return (models) => {
    for (const model of models ? [undefined, ...models] : [null]) wanted.add(model);
    if (!running) run();
  };
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

export function LiveData({ children }: { children: ReactNode }) {
  const queries = { retry: false, networkMode: "always", refetchOnWindowFocus: false, gcTime: 60_000 } as const;
  const [client] = useState(() => new QueryClient({ defaultOptions: { queries } }));
  const [refresh] = useState(() => refresher(client));
  const [paused, setPaused] = useState(false);
  const [connection, setConnection] = useState<Connection>("connecting");
  // A browser allows six connections to a host, so hidden tabs give theirs up.
  const hidden = useSyncExternalStore(
    onVisibilityChange,
    () => document.hidden,
    () => false,
  );

  useEffect(() => {
    if (paused || hidden) return;
    let source: EventSource;
    function connect(): void {
      source = new EventSource("/api/v1/stream");
      source.onopen = () => {
        setConnection("live");
        refresh();
      };
      source.onerror = () => setConnection("lost");
      source.addEventListener("change", ({ data }) => refresh((JSON.parse(data) as ChangeNotice).models));
    }
    connect();
    // EventSource retries a lost connection, but not an error page from a proxy.
    const timer = setInterval(() => (source.readyState === EventSource.CLOSED ? connect() : refresh()), REFRESH_ALL_MS);
    return () => {
      clearInterval(timer);
      source.close();
    };
  }, [paused, hidden, refresh]);

  return (
    <QueryClientProvider client={client}>
      <Live value={{ connection: paused ? "paused" : connection, togglePause: () => setPaused(!paused) }}>
        {children}
      </Live>
    </QueryClientProvider>
  );
}
