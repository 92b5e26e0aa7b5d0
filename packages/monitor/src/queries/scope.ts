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

/**
 * The query's summary, as it is stored and as the model's settings say to read it. The range is widened to the edges
 * of kept buckets, and stops where labels are settled unless the query is provisional.
 */
export async function summarise(history: History, query: RangeQuery) {
  const { tiers, settledUntil } = history;
  const asked = spanOf(history, query);
  const [from, end] = [tiers.floor(asked.from), tiers.ceil(asked.to)];
  const to =
    settledUntil === undefined || query.provisional ? end : Math.max(Math.min(end, settledUntil ?? from), from);
  const selection = selectionOf(history, query);
  const stored = await history.summary(selection, { from, to });
  return {
    stored,
    summary: stored.under(history.policy),
    selection,
    span: { from, to },
    isUnsettled: to === from && to < end,
    coverage: stored.predictions > 0 ? stored.labelled / stored.predictions : null,
    range: { from: writeTime(from), to: writeTime(to), settledUntil: writeSettled(history) },
  };
}

export function writeSettled({ settledUntil }: History): string | null | undefined {
  return settledUntil == null ? settledUntil : writeTime(settledUntil);
}

export function requireBinary({ model }: History, what: string): void {
  if (model.task === "binary") return;
  throw new MonitorError("bad-query", `only a binary model has ${what}, and ${quote(model.name)} is ${model.task}`);
}
