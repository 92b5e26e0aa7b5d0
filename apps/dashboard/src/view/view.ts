// The state of the model and comparison pages, all of which lives in the URL.
import { DAY, HOUR, MINUTE, type ModelInfo, readTime, type VersionInfo, writeDuration, writeTime } from "@rocwatch/api";

const OPTIONAL = [
  "version",
  "segment",
  "metric",
  /** Makes the metric that of one class against the rest. */
  "class",
  /** The id of the alert that is marked on the chart, and whose segments are ranked. */
  "alert",
  /** The rolling window. Chosen from the rate of labels unless set. */
  "window",
  /** The slider's, and what a false positive and a false negative cost. */
  "threshold",
  "fpCost",
  "fnCost",
  /** The name whose segments are ranked, and `range` to rank them over all of it and not only an incident. */
  "by",
  "over",
  /** The versions to compare, each of the others with `a`. */
  "a",
  "b",
  "c",
  "d",
] as const;

export type View = { name: string; from: string; to: string } & { [Key in (typeof OPTIONAL)[number]]?: string };
export type Params = Record<string, string | undefined>;

export interface Range {
  from: number;
  to: number;
}

/** The version of an alert about all of them. */
export const WHOLE_MODEL = "*";
const MAX_POINTS = 170;
const MAX_VERSIONS = 6;
const LABELS_PER_WINDOW = 1500;
const STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, 1440, 7 * 1440, 28 * 1440].map(
  (minutes) => minutes * MINUTE,
);

export const LAST_DAY = { from: "now-24h", to: "now" };

/** `from` and `to` are for an address that has no range. One with only a start runs on to the present. */
export function readView(search: URLSearchParams, { from, to } = LAST_DAY): View {
  const get = (name: string) => search.get(name) || undefined;
  const view: View = {
    name: get("name") ?? "",
    from: get("from") ?? from,
    to: get("to") ?? (get("from") ? "now" : to),
  };
  for (const key of OPTIONAL) view[key] = get(key);
  return { ...view, version: view.version === WHOLE_MODEL ? undefined : view.version };
}

export function toSearch(params: Params): string {
  return String(
    new URLSearchParams(
      Object.entries(params).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
    ),
  );
}

export const modelHref = (view: Partial<View>): string => `/model/?${toSearch(view)}`;
export const compareHref = (view: Partial<View>): string => `/compare/?${toSearch(view)}`;

export function readFigure(text: string | undefined): number | undefined {
  return text?.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

export function resolveRange(view: Pick<View, "from" | "to">, now: number): Range | undefined {
  const [from, to] = [readTime(view.from, now), readTime(view.to, now)];
  return from !== undefined && to !== undefined && from < to ? { from, to } : undefined;
}

export function writeRange({ from, to }: Range): Pick<View, "from" | "to"> {
  const minute = (time: number): string => writeTime(time).replace(":00.000Z", "Z");
  return { from: minute(Math.floor(from / MINUTE) * MINUTE), to: minute(Math.ceil(to / MINUTE) * MINUTE) };
}

export const allTime = ({ firstPredictionAt, lastPredictionAt }: ModelInfo): Pick<View, "from" | "to"> =>
  writeRange({ from: Date.parse(firstPredictionAt), to: Date.parse(lastPredictionAt) + 1 });

/** For a live model, the newest stretch that has a figure to show. Any other opens on all of its data. */
export function latestView(info: ModelInfo, now: number): Partial<View> {
  const { model, isLive, headline, firstPredictionAt } = info;
  if (!isLive) return { name: model };
  if (now - Date.parse(firstPredictionAt) < HOUR / 2) return { name: model, from: "now-1h" };
  const age = now - Date.parse(headline.from);
  return age < DAY + HOUR ? { name: model } : { name: model, from: `now-${Math.ceil(age / DAY)}d` };
}

/** The length of the shortest bucket that the server keeps for this time. */
export const finestAt = (time: number, { minutesFrom, hoursFrom }: ModelInfo["detail"]): number =>
  time >= Date.parse(minutesFrom) ? MINUTE : time >= Date.parse(hoursFrom) ? HOUR : DAY;

/** A step that the kept buckets can give, and windows from one step up. The default holds enough labels to be steady. */
export function chooseSteps({ from, to }: Range, { detail, headline, firstPredictionAt }: ModelInfo) {
  const start = Math.max(from, Date.parse(firstPredictionAt));
  const finest = finestAt(start, detail);
  const step = STEPS.find((one) => one >= finest && (to - from) / one <= MAX_POINTS) ?? 364 * DAY;
  const windows = [step, ...STEPS.filter((one) => one > step && one % step === 0 && one <= (to - from) / 3)];
  const labelled = Date.parse(headline.to) - Math.max(Date.parse(headline.from), Date.parse(firstPredictionAt));
  const wanted = (LABELS_PER_WINDOW * labelled) / headline.labelled;
  const fitting = windows.filter((one) => one <= Math.max((to - from) / 6, step));
  const window = fitting.find((one) => one >= wanted) ?? fitting.at(-1) ?? step;
  return { step: writeDuration(step), window: writeDuration(window), windows: windows.map(writeDuration) };
}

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

/** When all of these versions ran or, if they never did, when any did. It starts no later than `firstPairs`. */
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
