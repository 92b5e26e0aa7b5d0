import { useSearchParams } from "next/navigation";
import { useEffect } from "react";
import { changeAddress } from "../data/address.ts";
import { useLive } from "../data/live.tsx";
import { type Params, type Range, toSearch, writeRange } from "../shape/view.ts";

/** What the address said before it was fixed, by the range that replaced it. */
const beforePause = new Map<string, Params>();

/** While updates are paused, the address holds fixed times, so that a link shows the same period. Resuming undoes that. */
export function usePausedRange(range: Range | undefined): void {
  const search = useSearchParams();
  const isPaused = useLive().connection === "paused";
  useEffect(() => {
    const asked = { from: search.get("from") ?? undefined, to: search.get("to") ?? undefined };
    const isMoving = Object.values(asked).some((time) => !time || time.startsWith("now"));
    if (isPaused && isMoving && range) {
      const fixed = writeRange(range);
      beforePause.set(toSearch(fixed), asked);
      changeAddress(fixed, "replaceState");
    }
    const before = isPaused ? undefined : beforePause.get(toSearch(asked));
    if (before) {
      beforePause.clear();
      changeAddress(before, "replaceState");
    }
  }, [isPaused, range, search]);
}
