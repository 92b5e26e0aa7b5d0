import { type QueryClient, useQueryClient } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useEffect } from "react";
import { changeAddress } from "../data/address.ts";
import { useLive } from "../data/live.tsx";
import { type Range, writeRange } from "../view/range.ts";
import { type Params, toSearch, type View } from "../view/view.ts";

type Period = Pick<View, "from" | "to">;

/** The relative range that was in use before a pause, keyed by the absolute range that replaced it. */
const beforePause = new Map<string, { asked: Params; shown: Period }>();

/**
 * Copies cached responses to the keys of the same period in its other form, relative or absolute, so that nothing
 * reloads.
 */
function keepAnswers(client: QueryClient, before: Period, after: Period): void {
  for (const { queryKey, state } of client.getQueryCache().findAll({ type: "active" })) {
    const [model, route, params] = queryKey as [unknown, unknown, Params | undefined];
    if (params?.to !== before.to) continue;
    const from = params.from === before.from ? after.from : params.from;
    client.setQueryData([model, route, { ...params, from, to: after.to }], state.data);
  }
}

/** While updates are paused, the address holds fixed times, so that a link shows the same period. Resuming undoes that. */
export function usePausedRange({ from, to }: Period, range: Range | undefined): void {
  const client = useQueryClient();
  const search = useSearchParams();
  const { isPaused } = useLive();
  useEffect(() => {
    const asked = { from: search.get("from") ?? undefined, to: search.get("to") ?? undefined };
    const isMoving = Object.values(asked).some((time) => !time || time.startsWith("now"));
    if (isPaused && isMoving && range) {
      const fixed = writeRange(range);
      beforePause.set(toSearch(fixed), { asked, shown: { from, to } });
      keepAnswers(client, { from, to }, fixed);
      changeAddress(fixed, "replaceState");
    }
    const before = isPaused ? undefined : beforePause.get(toSearch(asked));
    if (before) {
      beforePause.clear();
      keepAnswers(client, { from, to }, before.shown);
      client.invalidateQueries({ refetchType: "none" });
      changeAddress(before.asked, "replaceState");
    }
  }, [client, isPaused, from, to, range, search]);
}
