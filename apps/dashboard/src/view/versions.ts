import { MINUTE, type ModelInfo, type VersionInfo } from "@rocwatch/api";
import type { Range } from "./range.ts";

const MAX_VERSIONS = 6;
export interface ShownVersion extends VersionInfo {
  colour: string;
}

/** By order of first appearance, so that a version has the same colour everywhere. */
export const colourOf = ({ versions }: ModelInfo, version: string): string =>
  `var(--series-${versions.indexOf(version) % MAX_VERSIONS})`;

/** The chosen version, or else the latest of those that were in use during the range. */
export function shownVersions(
  model: ModelInfo,
  range: Range,
  chosen?: string,
): { shown: ShownVersion[]; more: number } {
  const inUse = model.versionDetails.filter(
    ({ version, firstPredictionAt, lastPredictionAt }) =>
      (chosen ?? version) === version &&
      Date.parse(firstPredictionAt) < range.to + MINUTE &&
      Date.parse(lastPredictionAt) >= range.from,
  );
  const latest = new Set(
    inUse.toSorted((a, b) => a.lastPredictionAt.localeCompare(b.lastPredictionAt)).slice(-MAX_VERSIONS),
  );
  const shown = inUse.filter((one) => latest.has(one)).map((one) => ({ ...one, colour: colourOf(model, one.version) }));
  return { shown, more: inUse.length - shown.length };
}

/** Whether labels may still come for all that these versions predicted in the range. */
export function isUnsettled({ settledUntil }: ModelInfo, { from }: Range, versions: VersionInfo[]): boolean {
  const first = Math.min(...versions.map(({ firstPredictionAt }) => Date.parse(firstPredictionAt)));
  return settledUntil === null || (settledUntil !== undefined && Date.parse(settledUntil) <= Math.max(from, first));
}
