import type { Metric, ReportQuery, ReportResponse } from "@rocwatch/api";
import { BinarySummary, MulticlassSummary, type Note, type Report, report, type Summary } from "@rocwatch/metrics";
import { classTallies, measureWithInterval } from "@rocwatch/metrics/internal";
import { withSettingNotes } from "../label-settings.ts";
import { pooledNote, sharedThreshold } from "../pooling.ts";
import type { History } from "../rollup/history.ts";
import { hasEnoughLabels, isEnoughSize } from "./enough-labels.ts";
import { loadEstimator } from "./estimate.ts";
import { suggestWithin } from "./labels.ts";
import { requireBinary, summarise } from "./scope.ts";

export async function readReport(history: History, query: ReportQuery): Promise<ReportResponse> {
  if (query.threshold !== undefined) requireBinary(history, "a threshold");
  const { model } = history;
  const { stored, summary, span, selection, range, coverage, isUnsettled } = await summarise(history, query);
  const found = report(summary, query.threshold);
  const notes = withSettingNotes(found.notes, model.task, model.settings);
  const intervals = query.intervals && query.threshold === undefined ? withIntervals(summary, found) : undefined;
  const metrics: Record<string, Metric> = intervals?.metrics ?? found.metrics;
  if (model.task === "binary") metrics.estimatedAuc = (await loadEstimator(history, selection))(stored);
  if (isUnsettled) for (const name of Object.keys(metrics)) metrics[name] = { value: null, reason: "not-settled" };
  const figures = { ...found, ...intervals, metrics, coverage };
  const within = suggestWithin(model.settings, stored);
  if (within) notes.push(slowLabelsNote(within));

  const { versions } = selection;
  const chosen = history.model.versions.filter(({ name }) => versions.includes(name));
  const inRange = chosen.filter(({ firstAt, newestAt }) => firstAt < span.to && newestAt >= span.from);
  if (inRange.length > 1) notes.push(pooledNote(inRange.length));
  if (!(summary instanceof BinarySummary)) return { ...range, ...figures, notes };

  if (query.threshold !== undefined && !summary.bins().exact) notes.push(BINNED_THRESHOLD);
  const threshold = query.threshold ?? sharedThreshold(history.model.settings, inRange.length > 0 ? inRange : chosen);
  return { ...range, ...figures, threshold, notes };
}

/** What it takes to tell a change from noise: an interval for each metric that has a test, and whether labels suffice. */
function withIntervals(summary: Summary, { metrics, classes }: Report) {
  const tallies = summary instanceof MulticlassSummary ? classTallies(summary) : [];
  const judged = new Set(tallies.flatMap(({ name, sizes }) => (isEnoughSize(sizes.positive) ? name : [])));
  const entries = Object.entries(metrics).map(([name, metric]): [string, Metric] => [
    name,
    metric.value === null || metric.low !== undefined ? metric : measureWithInterval(summary, name),
  ]);
  return {
    metrics: Object.fromEntries(entries),
    isEnough: hasEnoughLabels(summary),
    classes: classes?.map((row) => ({ ...row, isEnough: judged.has(row.class) })),
  };
}

function slowLabelsNote(within: string): Note {
  const message = `Labels take up to about ${within}, and the quick ones may not be typical. Set labels.within to ${within} to wait for them.`;
  return { code: "slow-labels", message };
}

const BINNED_THRESHOLD: Note = {
  code: "binned-threshold",
  message: "The counts at this threshold come from binned scores: a bin that it falls inside counts as below it.",
};
