import { HOUR, MINUTE, type ModelInfo, type VersionInfo } from "@rocwatch/api";
import { writeRange } from "../view/range.ts";
import { colourOf, type ShownVersion } from "../view/versions.ts";
import type { View } from "../view/view.ts";

export const SLOTS = ["a", "b", "c", "d"] as const;

const byName = new Intl.Collator("en", { numeric: true });

/** Of those that started within a minute of the last to start, the last by name, so that v10 follows v9. */
function newest(versions: VersionInfo[]): VersionInfo | undefined {
  const startOf = ({ firstPredictionAt }: VersionInfo): number => Date.parse(firstPredictionAt);
  const latest = Math.max(...versions.map(startOf));
  const together = versions.filter((one) => startOf(one) > latest - MINUTE);
  return together.sort((x, y) => byName.compare(x.version, y.version)).at(-1);
}

/** The newest version, unless a shadow has run beside it: a shadow is the candidate whichever started first. */
function candidateAmong(versions: VersionInfo[]): VersionInfo | undefined {
  const last = newest(versions);
  const shadows = versions.filter((one) => one.shadow && last && one.lastPredictionAt >= last.firstPredictionAt);
  return newest(shadows) ?? last;
}

/** The versions that the URL names, `a` first. Default: the candidate, against the one in use when it started. */
export function comparedVersions(model: ModelInfo, view: Partial<View>): ShownVersion[] {
  const all = model.versionDetails;
  const named = (name: string | undefined) => all.find(({ version }) => version === name);
  const b = named(view.b) ?? candidateAmong(all.filter(({ version }) => version !== view.a));
  const others = all.filter((one) => one !== b);
  const running = others.filter((one) => !one.shadow && b && one.lastPredictionAt >= b.firstPredictionAt);
  const a =
    named(view.a) ??
    running.toSorted((x, y) => x.predictions - y.predictions).at(-1) ??
    others.findLast(({ shadow }) => !shadow) ??
    others.at(-1);
  const chosen = [...new Set([a, b, named(view.c), named(view.d)])].filter((one) => one !== undefined);

  // Colours repeat after six versions, but versions that are compared must have different ones.
  const taken = new Set<string>();
  return chosen.map((one) => {
    const colours = [one.version, ...model.versions.slice(0, 6)].map((version) => colourOf(model, version));
    const colour = colours.find((candidate) => !taken.has(candidate)) ?? "var(--ink)";
    taken.add(colour);
    return { ...one, colour };
  });
}

/** The URL parameters `a` to `d` for these versions. */
export const toSlots = (versions: string[]): Partial<View> =>
  Object.fromEntries(SLOTS.map((slot, i) => [slot, versions[i]]));

/**
 * The period in which all these versions ran or, if they hardly overlap, in which any did. It starts no later than
 * `firstPairs`.
 */
export function sharedPeriod(
  versions: VersionInfo[],
  now: number,
  firstPairs: string[] = [],
): Pick<View, "from" | "to"> {
  const starts = versions.map(({ firstPredictionAt }) => Date.parse(firstPredictionAt));
  const ends = versions.map(({ lastPredictionAt }) => Date.parse(lastPredictionAt) + 1);
  const [shared, any] = [
    { from: Math.max(...starts), to: Math.min(...ends) },
    { from: Math.min(...starts), to: Math.max(...ends) },
  ];
  const shortest = Math.min(...ends.map((end, i) => end - (starts[i] ?? end)));
  const { from, to } = shared.to - shared.from >= shortest / 10 ? shared : any;
  const range = { from: Math.min(from, ...firstPairs.map(Date.parse)), to };
  return { ...writeRange(range), ...(Math.abs(now - range.to) < HOUR && range.from < now ? { to: "now" } : {}) };
}
