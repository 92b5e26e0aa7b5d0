import type { ReportAnswer, ReportQuery } from "@rocwatch/api";
import { BinarySummary, type Note, report } from "@rocwatch/metrics";
import { pooledNote, sharedThreshold } from "../pooling.ts";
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
  const threshold = query.threshold ?? sharedThreshold(history.model.settings, inRange.length > 0 ? inRange : chosen);
  return { ...range, ...figures, threshold, notes };
}

const BINNED_THRESHOLD: Note = {
  code: "binned-threshold",
  message: "The counts at this threshold come from binned scores: a bin that it falls inside counts as below it.",
};
