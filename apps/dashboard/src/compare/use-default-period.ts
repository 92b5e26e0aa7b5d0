import type { ModelInfo, VersionInfo } from "@rocwatch/api";
import { useApiEach } from "../data/api.ts";
import type { View } from "../view/view.ts";
import { sharedPeriod } from "./compared-versions.ts";

/** The time of the oldest pair rarely changes, and the server needs a search to find it. */
const SELDOM = { minIntervalMs: 60_000 };

/**
 * The period to compare versions over when none is chosen, or undefined until that is known. A version may score ids long
 * after another did, and their pairs then lie before its own first prediction, so the server is asked where they begin.
 */
export function useDefaultPeriod(
  { model }: ModelInfo,
  versions: VersionInfo[],
  now: number,
  isNeeded: boolean,
): Pick<View, "from" | "to"> | undefined {
  const [reference, ...candidates] = isNeeded ? versions : [];
  const asked = candidates.map(({ version }) => ({ model, a: reference?.version, b: version, provisional: "true" }));
  const queries = useApiEach("compare", asked, SELDOM);
  if (queries.some(({ isPending }) => isPending)) return undefined;
  return sharedPeriod(
    versions,
    now,
    queries.flatMap(({ data }) => data?.firstPairAt ?? []),
  );
}
