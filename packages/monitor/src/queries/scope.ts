import { type RangeQuery, writeTime } from "@rocwatch/api";
import { quote } from "@rocwatch/events";
import { TASKS } from "@rocwatch/metrics/internal";
import { MonitorError } from "../errors.ts";
import type { Version } from "../model.ts";
import type { History, Selection, SummarySource } from "../rollup/history.ts";
import type { Span } from "../rollup/tiers.ts";
import { taskModule } from "../tasks/registry.ts";

export function versionNamed({ model }: History, version: string): Version {
  const found = model.versions.find(({ name }) => name === version);
  if (found) return found;
  const known = model.versions.slice(-10).map(({ name }) => quote(name));
  throw new MonitorError(
    "not-found",
    `${quote(model.name)} has no version ${quote(version)}; its latest are ${known.join(", ")}`,
  );
}

/** The events that a query is about. Without a version, that is all but the shadows. */
export function selectionOf(history: History, { version, segment }: RangeQuery): Selection {
  const chosen =
    version === undefined ? history.model.versions.filter(({ shadow }) => !shadow) : [versionNamed(history, version)];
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

/** The range widened to the edges of kept buckets. It stops where labels are settled, unless the query is provisional. */
export function settledSpan(history: History, query: RangeQuery) {
  const { tiers, settledUntil } = history;
  const asked = spanOf(history, query);
  const [from, end] = [tiers.floor(asked.from), tiers.ceil(asked.to)];
  const to =
    settledUntil === undefined || query.provisional ? end : Math.max(Math.min(end, settledUntil ?? from), from);
  return {
    span: { from, to },
    isUnsettled: to === from && to < end,
    range: { from: writeTime(from), to: writeTime(to), settledUntil: writeSettled(history) },
  };
}

/** The query's summary over its `settledSpan`, as it is stored and as the model's settings say to read it. */
export async function summarise(history: History, query: RangeQuery) {
  const settled = settledSpan(history, query);
  const selection = selectionOf(history, query);
  const stored = await history.summary(selection, settled.span);
  return {
    ...settled,
    stored,
    summary: stored.withPolicy(history.policy),
    selection,
    coverage: stored.predictions > 0 ? stored.labelled / stored.predictions : null,
  };
}

export function writeSettled({ settledUntil }: History): string | null | undefined {
  return settledUntil == null ? settledUntil : writeTime(settledUntil);
}

/** Throws for a model whose decisions are not scores cut at a threshold. `what` is the thing that needs them. */
export function requireScores({ model }: SummarySource, what: string) {
  const { scores } = taskModule(model.task);
  if (scores) return scores;
  const tasks = TASKS.filter((task) => taskModule(task).scores).join(" or ");
  throw new MonitorError("bad-query", `only a ${tasks} model has ${what}, and ${quote(model.name)} is ${model.task}`);
}
