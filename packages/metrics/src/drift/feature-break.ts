import type { Symptom } from "./break-measures.ts";
import type { WindowHours } from "./feature-days.ts";

/** A time in which one feature was broken. It is plain JSON, so a rule can store it. */
export interface FeatureBreak {
  /** The start of the window in which it was found. */
  sinceMs: number;
  foundMs: number;
  /** From its worst window so far. */
  symptom: Symptom;
  /** How far that window was beyond the usual, from 0 to 1. List broken features by this, largest first. */
  excess: number;
  /** What was usual for the measure that found it, over whole days. Those of single hours are mostly sampling noise. */
  usual: number;
  /** The shortest window in which it has shown. It takes a healthy window of this length to recover. */
  windowHours: WindowHours;
  /** Null while it lasts. A break is `accepted` as the feature's new normal after 14 days. */
  end: { atMs: number; reason: "recovered" | "accepted" } | null;
}

/** The break that is still going on, if any. */
export function openBreak(breaks: readonly FeatureBreak[]): FeatureBreak | undefined {
  const last = breaks.at(-1);
  return last?.end === null ? last : undefined;
}
