// Finds a selection's first days, which are what it is compared with when there is no reference.

import { DAY } from "@rocwatch/api";
import { BASELINE } from "../features/calibration.ts";
import type { Version } from "../model.ts";
import type { Selection, SummarySource } from "../rollup/history.ts";
import { floorTo, type Span } from "../rollup/tiers.ts";

const DAYS_PER_READ = 16;

export const versionsIn = ({ model }: SummarySource, { versions }: Selection): Version[] =>
  model.versions.filter(({ name }) => versions.includes(name));

/** The edges of the days from `from` up to `to`, a few at a time. */
function* dayEdges(from: number, to: number): Generator<number[]> {
  for (let start = floorTo(from, DAY); start < to; start += DAYS_PER_READ * DAY)
    yield [...new Set(Array.from({ length: DAYS_PER_READ + 1 }, (_, day) => Math.min(start + day * DAY, to)))];
}

export const weekFrom = (time: number): Span => ({
  from: floorTo(time, DAY),
  to: floorTo(time, DAY) + BASELINE.days * DAY,
});

export const firstPredictionAt = (history: SummarySource, selection: Selection): number =>
  versionsIn(history, selection)[0]?.firstAt ?? history.model.firstAt;

/** The first seven days with features, which may have begun long after the predictions. Undefined if there are none. */
export async function firstFeatureWeek(history: SummarySource, selection: Selection): Promise<Span | undefined> {
  const { features, model } = history;
  if (!features || (await features.list()).length === 0) return undefined;
  for (const edges of dayEdges(firstPredictionAt(history, selection), floorTo(model.newestAt, DAY) + DAY)) {
    const first = (await features.ranges(selection.versions, edges)).find(({ rows }) => rows > 0);
    if (first) return weekFrom(first.from);
  }
  return undefined;
}

/** The settled days from `from` on that make a labelled baseline, with their summaries. There may be too few yet. */
export async function labelledDays(history: SummarySource, selection: Selection, from: number, until: number) {
  const { settledUntil } = history;
  const found = [];
  let labels = 0;
  const end = settledUntil === null ? from : Math.min(until, settledUntil ?? until);
  for (const edges of end > from ? dayEdges(from, end) : []) {
    for (const day of await history.ranges(selection, edges)) {
      if (history.labelledIn(day) === 0) continue;
      labels += history.labelledIn(day);
      if (found.push(day) >= BASELINE.days && labels >= BASELINE.labels) return found;
    }
  }
  return found;
}

/** The labelled baseline of the days that have features, as far as it lies before `until`. */
export async function labelledFeatureSpan(
  history: SummarySource,
  selection: Selection,
  until: number,
): Promise<Span | undefined> {
  const from = (await firstFeatureWeek(history, selection))?.from ?? firstPredictionAt(history, selection);
  const days = await labelledDays(history, selection, from, until);
  const [first, last] = [days[0], days.at(-1)];
  return first && last && { from: first.from, to: last.to };
}

/** The reference of the newest of the selected versions, or of the model. A segment has none. */
export async function referenceFor(history: SummarySource, selection: Selection) {
  return selection.segment ? undefined : history.features?.reference(versionsIn(history, selection).at(-1)?.name);
}
