import type { ReportAnswer, ReportQuery } from "@rocwatch/api";
import { BinarySummary, type Note, report } from "@rocwatch/metrics";
import { thresholdFor } from "../model.ts";
import type { History } from "../summaries/history.ts";
import { requireBinary, summarise } from "./scope.ts";

export async function readReport(history: History, query: ReportQuery): Promise<ReportAnswer> {
  if (query.threshold !== undefined) requireBinary(history, "a threshold");
  const { summary, span, versions, range } = await summarise(history, query);
  const { notes, ...figures } = report(summary, query.threshold);

  const chosen = history.model.versions.filter(({ name }) => versions.includes(name));
  const inRange = chosen.filter(({ firstAt, newestAt }) => firstAt < span.to && newestAt >= span.from);
  if (inRange.length > 1) notes.push(pooledNote(inRange.length));
  if (!(summary instanceof BinarySummary)) return { ...range, ...figures, notes };

  if (query.threshold !== undefined && !summary.bins().exact) notes.push(BINNED_THRESHOLD);
  const judged = inRange.length > 0 ? inRange : chosen;
  const [only = null, ...others] = new Set(judged.map(({ name }) => thresholdFor(history.model.settings, name)));
  return { ...range, ...figures, threshold: query.threshold ?? (others.length > 0 ? null : only), notes };
}

export function pooledNote(count: number): Note {
  return {
    code: "pooled-versions",
    message: `These figures pool ${count} versions, whose scores may not be on one scale.`,
  };
}

const BINNED_THRESHOLD: Note = {
  code: "binned-threshold",
  message: "The counts at this threshold come from binned scores: a bin that it falls inside counts as below it.",
};
