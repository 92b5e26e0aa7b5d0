// What a report says when it combines several versions.
import type { ModelSettings } from "@rocwatch/config";
import type { Note } from "@rocwatch/metrics";
import { thresholdFor } from "./model.ts";

export function pooledNote(count: number): Note {
  return {
    code: "pooled-versions",
    message: `These figures pool ${count} versions, whose scores may not be on one scale.`,
  };
}

/** Null when they differ. */
export function sharedThreshold(settings: ModelSettings, versions: readonly { name: string }[]): number | null {
  const [only = null, ...others] = new Set(versions.map(({ name }) => thresholdFor(settings, name)));
  return others.length > 0 ? null : only;
}
