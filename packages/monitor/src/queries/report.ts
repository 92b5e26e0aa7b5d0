import { type Metric, type ReportQuery, type ReportResponse, writeTime } from "@rocwatch/api";
import { type Note, type Report, report, type Summary } from "@rocwatch/metrics";
import { listMetrics, measureWithInterval, taskDefinition } from "@rocwatch/metrics/internal";
import { withSettingNotes } from "../label-settings.ts";
import { pooledNote, sharedThreshold } from "../pooling.ts";
import type { History, Selection } from "../rollup/history.ts";
import type { Span } from "../rollup/tiers.ts";
import { taskModule } from "../tasks/registry.ts";
import { hasEnoughLabels, isEnoughSize } from "./enough-labels.ts";
import { loadErrorEstimator } from "./error-estimates.ts";
import { loadCalibration } from "./estimate.ts";
import { suggestWithin } from "./labels.ts";
import { describesOutputs, loadMetric, requireMetric } from "./metric-reader.ts";
import { requireScores, settledSpan, summarise } from "./scope.ts";

export async function readReport(history: History, query: ReportQuery): Promise<ReportResponse> {
  if (query.threshold !== undefined) requireScores(history, "a threshold");
  const { model } = history;
  const { stored, summary, span, selection, range, coverage, isUnsettled } = await summarise(history, query);
  const found = report(summary, query.threshold);
  const notes = withSettingNotes(found.notes, model.task, model.settings);
  const intervals = query.intervals && query.threshold === undefined ? withIntervals(summary, found) : undefined;
  const metrics: Record<string, Metric> = intervals?.metrics ?? found.metrics;
  const estimates = listMetrics(model.task, ({ needsCalibration }) => needsCalibration === true);
  const calibration = taskModule(model.task).calibrate ? await loadCalibration(history, selection) : undefined;
  const needsFeatures = estimates.some((name) => requireMetric(history, name).needsFeatures);
  const errors = needsFeatures ? await estimatedErrors(history, selection, span) : undefined;
  for (const name of estimates)
    metrics[name] = requireMetric(history, name).compute(stored, { calibration, errors, threshold: query.threshold });
  if (isUnsettled) for (const name of Object.keys(metrics)) metrics[name] = { value: null, reason: "not-settled" };
  const unsettled = settledSpan(history, { ...query, provisional: true }).span;
  const everything = unsettled.to === span.to ? stored : await history.summary(selection, unsettled);
  for (const name of listMetrics(model.task, describesOutputs))
    metrics[name] = (await loadMetric(history, selection, name, query.threshold))(everything);
  const outputsTo = unsettled.to === span.to ? undefined : writeTime(unsettled.to);
  const figures = { ...found, ...intervals, metrics, coverage, outputsTo };
  const within = suggestWithin(model.settings, stored);
  if (within) notes.push(slowLabelsNote(within));

  const { versions } = selection;
  const chosen = history.model.versions.filter(({ name }) => versions.includes(name));
  const inRange = chosen.filter(({ firstAt, newestAt }) => firstAt < span.to && newestAt >= span.from);
  if (inRange.length > 1) notes.push(pooledNote(inRange.length));
  const { scores } = taskModule(model.task);
  if (!scores) return { ...range, ...figures, notes };

  if (query.threshold !== undefined && !scores.bins(summary).exact) notes.push(BINNED_THRESHOLD);
  const threshold = query.threshold ?? sharedThreshold(history.model.settings, inRange.length > 0 ? inRange : chosen);
  return { ...range, ...figures, threshold, notes };
}

async function estimatedErrors(history: History, selection: Selection, span: Span) {
  const estimate = await loadErrorEstimator(history, selection, span);
  const errors = estimate?.(span);
  return estimate && (() => errors);
}

/** Adds a confidence interval to each metric that has one, and says whether there are enough labels to judge by. */
function withIntervals(summary: Summary, { metrics, classes }: Report) {
  const tallies = classes && taskDefinition(summary.task).classes?.tallies?.(summary);
  const judged = new Set(tallies?.flatMap(({ name, sizes }) => (isEnoughSize(sizes.positive) ? name : [])));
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
