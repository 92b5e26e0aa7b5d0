"use client";

import { notifyManager, QueryClient, QueryClientProvider, useQueryClient } from "@tanstack/react-query";
import { useOffline } from "next/offline";
import {
  createContext,
  type ReactNode,
  useCallback,
  useContext,
  useEffect,
  useEffectEvent,
  useState,
  useSyncExternalStore,
} from "react";
import { isQueryOf } from "./api.ts";
import { Refresher } from "./refresher.ts";
import { useSignOutAnnouncements } from "./session.ts";
import { followStream } from "./stream.ts";

const SLOW_QUERY_POLL_MS = 250;
/** Ranges that end "now" move on, and models go stale, with no notice from the server. */
const REFRESH_ALL_MS = 20_000;

type Connection = "connecting" | "live" | "lost";

const Live = createContext({ connection: "connecting" as Connection, isPaused: false, togglePause: () => {} });
export const useLive = () => useContext(Live);

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

export function LiveData({ children }: { children: ReactNode }) {
  const queries = { retry: false, networkMode: "always", refetchOnWindowFocus: false, gcTime: 60_000 } as const;
  const [client] = useState(() => new QueryClient({ defaultOptions: { queries } }));
  const [refresher] = useState(() => new Refresher(client));
  const [isPaused, setIsPaused] = useState(false);
  const [connection, setConnection] = useState<Connection>("connecting");
  const isOffline = useOffline();
  // A browser allows six connections to a host, so hidden tabs give theirs up.
  const hidden = useSyncExternalStore(
    onVisibilityChange,
    () => document.hidden,
    () => false,
  );
  const refresh = useEffectEvent((models?: string[]) => isPaused || refresher.notice(models));
  useSignOutAnnouncements();

  // A paused page follows the stream too, to learn when the server or its session has gone.
  useEffect(() => {
    if (hidden) return;
    let wasLost = false;
    // A restart may have changed the tokens. If this session has ended, asking leads to the sign-in form.
    const checkSession = () => client.invalidateQueries({ predicate: isQueryOf("session") });
    return followStream({
      onOpen() {
        setConnection("live");
        if (wasLost) checkSession();
        refresh();
      },
      onChange: (models) => refresh(models),
      onLost(cause) {
        wasLost = true;
        setConnection("lost");
        if (cause === "refused") checkSession();
        // Requests that will never be answered would hold up every refresh, and the connections that it needs.
        if (cause === "silent") client.cancelQueries();
      },
    });
  }, [hidden, client]);

  useEffect(() => {
    if (isPaused || hidden) return;
    const timer = setInterval(() => refresher.notice(), REFRESH_ALL_MS);
    const slowTimer = setInterval(() => refresher.fetchNextDue(), SLOW_QUERY_POLL_MS);
    return () => {
      clearInterval(timer);
      clearInterval(slowTimer);
      refresher.stop();
    };
  }, [isPaused, hidden, refresher]);

  function togglePause(): void {
    setIsPaused(!isPaused);
    if (isPaused) refresher.notice();
  }

  return (
    <QueryClientProvider client={client}>
      <Live value={{ connection: isOffline ? "lost" : connection, isPaused, togglePause }}>{children}</Live>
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
