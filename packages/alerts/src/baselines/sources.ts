// Where a baseline comes from when it is not the subject's own first week.
import { DAY, HOUR } from "@rocwatch/api";
import type { Rule } from "@rocwatch/config";
import { createSummary, type Summary } from "@rocwatch/metrics";
import { BASELINE, floorTo, type RangeSummary, type Selection, type Span, type SummarySource } from "@rocwatch/monitor";
import { liveVersions, type Subject, WHOLE_MODEL } from "../engine/instances.ts";

export interface Source {
  selection: Selection;
  span: Span;
  /** Set when it is not the subject's own past. */
  version?: string | undefined;
}

export type Pin = (Rule & { type: "drop" })["baseline"];

export async function summaryOf(past: SummarySource, selection: Selection, { from, to }: Span): Promise<Summary> {
  const [piece] = await past.ranges(selection, [past.tiers.floor(from), past.tiers.floor(to)]);
  return piece?.summary() ?? createSummary(past.model.task);
}

/** Its hours that have predictions, or its days where hours are not kept. */
export async function hoursOf(past: SummarySource, { selection, span }: Source): Promise<RangeSummary[]> {
  const { tiers, model } = past;
  const to = tiers.floor(Math.min(span.to, tiers.ceil(model.newestAt + 1)));
  const edges = [tiers.floor(Math.max(span.from, model.firstAt))];
  for (let time = edges[0] ?? to; time < to; edges.push(time)) {
    const size = Math.max(tiers.finest(time), HOUR);
    time = Math.min(floorTo(time, size) + size, to);
  }
  return (await past.ranges(selection, edges)).filter((piece) => piece.predictions > 0);
}

/** A version that is pinned to itself just has its own baseline. */
export function isPinned({ version }: Subject, pin: Pin): pin is NonNullable<Pin> {
  return pin !== undefined && (pin.from !== undefined || pin.version !== version.name);
}

/** A pinned version's first week, or a pinned period: of that version, else the subject's own, else of all live versions. */
export function pinnedSource(
  past: SummarySource,
  subject: Subject,
  pin: Pin,
  start: "firstAt" | "firstLabelledAt",
): Source | undefined {
  if (!isPinned(subject, pin)) return undefined;
  const { selection, version } = subject;
  const from = pin.from ?? past.model.versions.find(({ name }) => name === pin.version)?.[start] ?? 0;
  const to = pin.to ?? floorTo(from, DAY) + BASELINE.days * DAY;
  const span = { from: past.tiers.floor(from), to: past.tiers.ceil(to) };
  if (pin.version === undefined ? version.firstAt < to : pin.version === version.name) return { selection, span };
  const versions = pin.version === undefined ? liveVersions(past.model).map(({ name }) => name) : [pin.version];
  return { selection: { ...selection, versions }, span, version: pin.version ?? WHOLE_MODEL };
}

/** The last week of the version that had most predictions in the day before this one's first. */
export async function predecessorSource(
  past: SummarySource,
  { version, selection }: Subject,
): Promise<Source | undefined> {
  const to = past.tiers.floor(version.firstAt);
  const edges = [past.tiers.floor(to - DAY), to];
  let [replaced, most] = ["", 0];
  for (const { name, firstAt, newestAt } of liveVersions(past.model)) {
    if (firstAt >= to || newestAt < to - DAY) continue;
    const [{ predictions = 0 } = {}] = await past.ranges({ versions: [name] }, edges);
    if (predictions > most) [replaced, most] = [name, predictions];
  }
  const span = { from: past.tiers.floor(to - BASELINE.days * DAY), to };
  return most > 0 ? { selection: { ...selection, versions: [replaced] }, span, version: replaced } : undefined;
}
