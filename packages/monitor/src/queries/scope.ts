import { type RangeQuery, writeTime } from "@rocwatch/api";
import { quote } from "@rocwatch/events";
import { MonitorError } from "../errors.ts";
import type { History, Selection } from "../summaries/history.ts";
import type { Span } from "../summaries/tiers.ts";

/** The events that a query is about. Without a version, that is all but the shadows. */
export function selectionOf({ model }: History, { version, segment }: RangeQuery): Selection {
  const chosen = model.versions.filter(({ name, shadow }) => (version === undefined ? !shadow : name === version));
  if (version !== undefined && chosen.length === 0) {
    const known = model.versions.slice(-10).map(({ name }) => quote(name));
    throw new MonitorError(
      "not-found",
      `${quote(model.name)} has no version ${quote(version)}; its latest are ${known.join(", ")}`,
    );
  }
  return { versions: chosen.map(({ name }) => name), segment };
}

/** The range that was asked for. A missing end reaches as far as the model's predictions. */
export function spanOf({ model }: History, { from, to }: RangeQuery): Span {
  if (from !== undefined && to !== undefined && from > to) {
    throw new MonitorError("bad-query", `from must not be after to, got ${writeTime(from)} and ${writeTime(to)}`);
  }
  const start = from ?? Math.min(model.firstAt, to ?? model.firstAt);
  return { from: start, to: to ?? Math.max(model.newestAt + 1, start) };
}

/** The query's summary, and its range widened to the edges of kept buckets. */
export async function summarise(history: History, query: RangeQuery) {
  const asked = spanOf(history, query);
  const span = { from: history.tiers.floor(asked.from), to: history.tiers.ceil(asked.to) };
  const selection = selectionOf(history, query);
  const summary = await history.summary(selection, span);
  return { summary, span, versions: selection.versions, range: { from: writeTime(span.from), to: writeTime(span.to) } };
}

export function requireBinary({ model }: History, what: string): void {
  if (model.task === "binary") return;
  throw new MonitorError("bad-query", `only a binary model has ${what}, and ${quote(model.name)} is ${model.task}`);
}
