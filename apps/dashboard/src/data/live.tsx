"use client";

import type { ChangeNotice } from "@rocwatch/api";
import { notifyManager, QueryClient, QueryClientProvider, useQueryClient } from "@tanstack/react-query";
import {
  createContext,
  type ReactNode,
  useCallback,
  useContext,
  useEffect,
  useState,
  useSyncExternalStore,
} from "react";
import { Refresher } from "./refresher.ts";

const SLOW_TURN_MS = 250;
/** Ranges that end "now" move on, and models go stale, with no notice from the server. */
const REFRESH_ALL_MS = 20_000;

export type Connection = "connecting" | "live" | "paused" | "lost";

const Live = createContext({ connection: "connecting" as Connection, togglePause: () => {} });
export const useLive = () => useContext(Live);

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

export function LiveData({ children }: { children: ReactNode }) {
  const queries = { retry: false, networkMode: "always", refetchOnWindowFocus: false, gcTime: 60_000 } as const;
  const [client] = useState(() => new QueryClient({ defaultOptions: { queries } }));
  const [refresher] = useState(() => new Refresher(client));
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
        refresher.notice();
      };
      source.onerror = () => setConnection("lost");
      source.addEventListener("change", ({ data }) => refresher.notice((JSON.parse(data) as ChangeNotice).models));
    }
    connect();
    // EventSource retries a lost connection, but not an error page from a proxy.
    const timer = setInterval(
      () => (source.readyState === EventSource.CLOSED ? connect() : refresher.notice()),
      REFRESH_ALL_MS,
    );
    const slowTimer = setInterval(() => refresher.fetchRested(), SLOW_TURN_MS);
    return () => {
      clearInterval(timer);
      clearInterval(slowTimer);
      refresher.stop();
      source.close();
    };
  }, [paused, hidden, refresher]);

  return (
    <QueryClientProvider client={client}>
      <Live value={{ connection: paused ? "paused" : connection, togglePause: () => setPaused(!paused) }}>
        {children}
      </Live>
    </QueryClientProvider>
  );
}

/** Why a figure on the page could not be brought up to date, if one could not. */
export function useRefreshFailure(): string | undefined {
  const cache = useQueryClient().getQueryCache();
  return useSyncExternalStore(
    useCallback((listener) => cache.subscribe(notifyManager.batchCalls(listener)), [cache]),
    () => cache.findAll({ type: "active" }).find(({ state }) => state.error && state.data)?.state.error?.message,
    () => undefined,
  );
}
