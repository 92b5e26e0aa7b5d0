import { DAY, type ModelInfo } from "@rocwatch/api";

/**
 * For a model that has no labels, or whose labels are a day or more behind: the time from which its predictions have
 * no settled label. Undefined for a model whose labels keep up.
 */
export function unlabelledSince({ headline, versionDetails, labelled }: ModelInfo): number | undefined {
  const version = versionDetails.find((one) => one.version === headline.version);
  if (!version) return undefined;
  const [first, last] = [Date.parse(version.firstPredictionAt), Date.parse(version.lastPredictionAt)];
  // A new version of a labelled model gets a day for its labels to begin.
  if (headline.labelled === 0) return labelled === 0 || last - first >= DAY ? Number.NEGATIVE_INFINITY : undefined;
  return last - Date.parse(headline.to) >= DAY ? Date.parse(headline.to) : undefined;
}
