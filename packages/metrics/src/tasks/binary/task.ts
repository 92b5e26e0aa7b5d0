import { CLASS_METRICS } from "../../classification/confusion-metrics.ts";
import { rocAuc } from "../../classification/roc-auc.ts";
import { groupedCases } from "../../core/cases.ts";
import type { Confusion } from "../../core/confusion.ts";
import { mapMetrics } from "../../core/metric-definition.ts";
import { figures, type Report } from "../../core/report.ts";
import type { TaskDefinition } from "../../core/task-definition.ts";
import { BinaryArrays, type BinaryData } from "./arrays.ts";
import { calibrationCurve } from "./calibration.ts";
import { binaryGroups } from "./cases.ts";
import { BINARY_METRICS, OPTIONAL_BINARY_METRICS } from "./metrics/index.ts";
import { binaryNotes } from "./notes.ts";
import { type BinarySource, binaryConfusion, negativeTally, tallyOfParts } from "./source.ts";
import { BinarySummary } from "./summary.ts";

export type BinaryReport = Report<keyof typeof BINARY_METRICS> & { task: "binary"; confusion: Confusion };

export function binaryReport(source: BinarySource, threshold?: number): BinaryReport {
  const [found, confusion] = [figures(BINARY_METRICS, source, { threshold }), binaryConfusion(source, threshold)];
  return { task: "binary", ...found, confusion, notes: binaryNotes(source, confusion, found.metrics.auc) };
}

/** A summary builds its bins afresh each time it is asked, and most of a report's metrics ask. */
function withBinsOnce(summary: BinarySummary): BinarySource {
  const { predictions, labelled, positive, negative } = summary;
  const bins = summary.bins();
  return { predictions, labelled, positive, negative, bins: () => bins, auc: () => rocAuc(bins, summary.classSizes()) };
}

export const binaryTask: TaskDefinition<BinarySummary> = {
  createSummary: () => new BinarySummary(),
  metrics: BINARY_METRICS,
  optionalMetrics: OPTIONAL_BINARY_METRICS,
  headline: "auc",
  hasThreshold: true,
  report: (summary, threshold) => binaryReport(withBinsOnce(summary), threshold),
  groupSizes: (summary) => Object.values(summary.classSizes()),
  outputs: (summary) => summary.bins(),
  cases: (summary, basis) => groupedCases("binary", [...binaryGroups(summary, basis === "scores")]),
  classes: {
    ...CLASS_METRICS,
    names: ["positive", "negative"],
    tally: (summary, name) => (name === "negative" ? negativeTally(summary) : tallyOfParts(summary)),
  },
};

/**
 * Exact metrics of arrays or typed arrays, which are left unchanged. O(n) in time and memory.
 * @example binary.auc({ labels: [0, 1, 0, 1], scores: [0.2, 0.6, 0.6, 0.9] }).value // 0.875
 */
export const binary = {
  ...mapMetrics(BINARY_METRICS, (metric) => (data: BinaryData) => metric.compute(new BinaryArrays(data), {})),
  confusion: (data: BinaryData) => binaryConfusion(new BinaryArrays(data)),
  calibrationCurve: (data: BinaryData) => calibrationCurve(new BinaryArrays(data)),
  /** What curves and thresholds are computed from. Sorting is done here, once. */
  ranking: (data: BinaryData) => new BinaryArrays(data).bins(),
  report: (data: BinaryData) => binaryReport(new BinaryArrays(data)),
};
