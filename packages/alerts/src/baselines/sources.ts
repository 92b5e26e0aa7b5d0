// Where a baseline comes from when it is not the instance's own first week.

import { DAY, HOUR } from "@rocwatch/api";
import type { Rule } from "@rocwatch/config";
import { createSummary, type Summary } from "@rocwatch/metrics";
import { BASELINE, floorTo, type RangeSummary, type Selection, type Span, type SummarySource } from "@rocwatch/monitor";
import { type AlertInstance, liveVersions, WHOLE_MODEL } from "../core/instance.ts";

export interface BaselinePeriod {
  selection: Selection;
  span: Span;
  /** Set when the period is another version's. */
  version?: string | undefined;
}

export type Pin = (Rule & { type: "drop" })["baseline"];

export async function summaryOf(history: SummarySource, selection: Selection, { from, to }: Span): Promise<Summary> {
  const [range] = await history.ranges(selection, [history.tiers.floor(from), history.tiers.floor(to)]);
  return range?.summary() ?? createSummary(history.model.task);
}

/** The period's hours that have predictions, or its days where hours are no longer kept. */
export async function hoursOf(history: SummarySource, { selection, span }: BaselinePeriod): Promise<RangeSummary[]> {
  const { tiers, model } = history;
  const to = tiers.floor(Math.min(span.to, tiers.ceil(model.newestAt + 1)));
  const edges = [tiers.floor(Math.max(span.from, model.firstAt))];
  for (let time = edges[0] ?? to; time < to; edges.push(time)) {
    const size = Math.max(tiers.finest(time), HOUR);
    time = Math.min(floorTo(time, size) + size, to);
  }
  return (await history.ranges(selection, edges)).filter((range) => range.predictions > 0);
}

/** A version that is pinned to itself just has its own baseline. */
export function isPinned({ version }: AlertInstance, pin: Pin): pin is NonNullable<Pin> {
  return pin !== undefined && (pin.from !== undefined || pin.version !== version.name);
}

/**
 * The period that a rule's `baseline` setting names. A version alone means its first week. Dates alone mean the
 * instance's own version if it existed then, and otherwise all live versions.
 */
export function pinnedPeriod(
  history: SummarySource,
  instance: AlertInstance,
  pin: Pin,
  start: "firstAt" | "firstLabelledAt",
): BaselinePeriod | undefined {
  if (!isPinned(instance, pin)) return undefined;
  const { selection, version } = instance;
  const from = pin.from ?? history.model.versions.find(({ name }) => name === pin.version)?.[start] ?? 0;
  const to = pin.to ?? floorTo(from, DAY) + BASELINE.days * DAY;
  const span = { from: history.tiers.floor(from), to: history.tiers.ceil(to) };
  if (pin.version === undefined ? version.firstAt < to : pin.version === version.name) return { selection, span };
  const versions = pin.version === undefined ? liveVersions(history.model).map(({ name }) => name) : [pin.version];
  return { selection: { ...selection, versions }, span, version: pin.version ?? WHOLE_MODEL };
}

/** The last week of the version that had most predictions in the day before this one's first. */
export async function predecessorPeriod(
  history: SummarySource,
  { version, selection }: AlertInstance,
): Promise<BaselinePeriod | undefined> {
  const to = history.tiers.floor(version.firstAt);
  const edges = [history.tiers.floor(to - DAY), to];
  let [replaced, most] = ["", 0];
  for (const { name, firstAt, newestAt } of liveVersions(history.model)) {
    if (firstAt >= to || newestAt < to - DAY) continue;
    const [{ predictions = 0 } = {}] = await history.ranges({ versions: [name] }, edges);
    if (predictions > most) [replaced, most] = [name, predictions];
  }
  const span = { from: history.tiers.floor(to - BASELINE.days * DAY), to };
  return most > 0 ? { selection: { ...selection, versions: [replaced] }, span, version: replaced } : undefined;
}

/** When a cached baseline was read, and the revision of its data then. */
export interface ReadStamp {
  revision: number;
  readAt: number;
}

/** Reading a baseline is costly and a few late events hardly move it, so it takes them in once an hour. */
export const isDueForReread = (known: ReadStamp, revision: number): boolean =>
  known.revision !== revision && Date.now() - known.readAt > HOUR;
