// A hold, like Prometheus's `for`: a breach must last that long to fire, and so must a recovery to resolve.
import { HOUR } from "@rocwatch/api";
import type { Span } from "@rocwatch/monitor";
import type { Finding, Progress } from "../core/state.ts";

/** `unclear` is between the limit that fires and the one that resolves. */
export type Verdict = { kind: "no-data" | "fine" | "unclear" } | { kind: "breach"; finding: Omit<Finding, "onset"> };

export interface Hold {
  window: number;
  for: number;
  mayFire: boolean;
}

/**
 * Applies the verdict on the window that ends with `step`. A window with no data restarts the hold, and changes
 * nothing else.
 */
export function stepHold(progress: Progress, hold: Hold, step: Span, verdict: Verdict): void {
  const { state } = progress;
  const { holding, incident } = state;
  state.holding = undefined;
  if (incident ? verdict.kind !== "fine" : verdict.kind !== "breach" || !hold.mayFire) return;
  const isUnbroken = holding !== undefined && step.from - holding.until < hold.window;
  const since = isUnbroken ? Math.min(holding.since, step.to) : step.to;
  if (step.to - since < hold.for) state.holding = { since, until: step.to };
  else if (verdict.kind === "breach")
    progress.fire({ ...verdict.finding, onset: Math.max(since - hold.window, state.startedAt) }, step.to);
  else progress.resolve(step.to);
}

/** A rule with a hold learns nothing from history, so it needs only enough to have completed its hold. */
export const holdWarmUpMs = (rule: { for?: number | undefined }): number => (rule.for ?? 0) + HOUR;
