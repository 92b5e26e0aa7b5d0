// Rejects are counted by cause: their model, and their reason without what is particular to one event.
import { createHash } from "node:crypto";

/** A flood of made-up model names would otherwise create a cause for every event. */
const MAX_CAUSES = 1000;

export interface Cause {
  cause: string;
  model: string | null;
  reason: string;
}

/** @example generalReason('score must be a finite number, got "high"') // "score must be a finite number" */
function generalReason(reason: string): string {
  return reason
    .replace(/(not valid JSON): .*/s, "$1")
    .replace(/"(?:[^"\\]|\\.)*"/g, "…")
    .replace(/( is missing): .*/s, "$1")
    .replace(/, got .*?(?=[:;] |$)/g, "")
    .replace(/: …(?=; |$)/g, "")
    .replace(/^\d+ of its/, "some of its")
    .replace(/\b(position|line|column|offset|byte) \d+/g, "$1 …");
}

function causeOf(model: string | null, reason: string): Cause {
  const digest = createHash("sha256").update(JSON.stringify([model, reason]));
  return { cause: digest.digest("hex").slice(0, 16), model, reason };
}

const OTHER_CAUSES = causeOf(null, `other reasons, beyond the first ${MAX_CAUSES.toLocaleString("en")}`);

/** Gives each reject its cause. `known` are the causes that the store has already. */
export function causeFinder(known: Iterable<string>): (model: string | null, reason: string) => Cause {
  const admitted = new Set(known);
  const found = new Map<string, Cause>();
  return (model, fullReason) => {
    const reason = generalReason(fullReason);
    const key = `${model ?? ""}\0${reason}`;
    const cause = found.get(key) ?? causeOf(model, reason);
    if (!admitted.has(cause.cause) && admitted.size >= MAX_CAUSES) return OTHER_CAUSES;
    admitted.add(cause.cause);
    found.set(key, cause);
    return cause;
  };
}
