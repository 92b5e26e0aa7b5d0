import { MulticlassSummary, type Ranking, type Report, regression, report } from "@rocwatch/metrics";
import { BinaryArrays, binaryReport } from "@rocwatch/metrics/internal";
import type { JoinedEvents, JoinedVersion } from "./joined-events.ts";

export interface ExactReport {
  report: Report;
  /** Of a binary model, for choosing thresholds. */
  ranking?: Ranking;
}

/** The report of these versions' rows, or of those among `rows`. A `threshold` replaces the decisions. */
export function exactReport(
  joined: JoinedEvents,
  versions: readonly JoinedVersion[],
  rows?: readonly number[],
  threshold?: number,
): ExactReport {
  const isChosen = new Uint8Array(joined.versions.size);
  for (const { index } of versions) isChosen[index] = 1;
  const length = rows?.length ?? joined.version.length;
  const labelled = new Int32Array(length);
  let [predictions, size] = [0, 0];
  let isWeighted = false;
  for (let i = 0; i < length; i++) {
    const row = rows?.[i] ?? i;
    if (!isChosen[joined.version.get(row)]) continue;
    predictions++;
    if (Number.isNaN(joined.truth.get(row))) continue;
    labelled[size++] = row;
    if (joined.weight.get(row) !== 1) isWeighted = true;
  }
  const chosen = labelled.subarray(0, size);
  const weights = isWeighted ? joined.weight.pick(chosen) : undefined;

  const { task } = joined.rules;
  if (task === "multiclass") return { report: { ...report(summariseClasses(joined, chosen)), predictions } };
  const [labels, outputs] = [joined.truth.pick(chosen), joined.output.pick(chosen)];
  if (task === "regression")
    return { report: { ...regression.report({ labels, values: outputs, weights }), predictions } };
  const decisions = threshold === undefined ? joined.decision.pick(chosen) : undefined;
  const arrays = new BinaryArrays({ labels, scores: outputs, predictions: decisions, weights, threshold });
  return { report: { ...binaryReport(arrays), predictions }, ranking: arrays.bins() };
}

function summariseClasses(joined: JoinedEvents, rows: Int32Array): MulticlassSummary {
  const summary = new MulticlassSummary({ exact: true });
  for (const row of rows) {
    const [scores = null, decision] = joined.classOutputs[row] ?? [];
    const label = joined.classes[joined.truth.get(row)] ?? null;
    if (typeof scores !== "number")
      summary.update({ scores, decision: String(decision), label, weight: joined.weight.get(row) });
  }
  return summary;
}
