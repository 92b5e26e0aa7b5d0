import { useEffect, useRef, useState } from "react";
import { readFigure, type View } from "../shape/view.ts";

const SETTLE_MS = 200;

/** A number in the URL that changes many times a second. The URL follows when it comes to rest, and adds no history. */
export function useSetting(
  view: View,
  key: "threshold" | "fpCost" | "fnCost",
): [number | undefined, (value: number | undefined) => void] {
  const [moving, setMoving] = useState<{ value: number | undefined; from: string | undefined }>();
  const timer = useRef<number>(undefined);
  const written = view[key];
  useEffect(() => () => clearTimeout(timer.current), []);
  if (moving && moving.from !== written && timer.current === undefined) setMoving(undefined);

  function set(value: number | undefined): void {
    setMoving({ value, from: written });
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      timer.current = undefined;
      const url = new URL(location.href);
      if (value === undefined) url.searchParams.delete(key);
      else url.searchParams.set(key, String(value));
      history.replaceState(null, "", url);
    }, SETTLE_MS);
  }
  return [moving ? moving.value : readFigure(written), set];
}
