import type { LabelPolicy, Report, ThresholdSource } from "@rocwatch/metrics";
import { CaseList } from "../compare/case-list.ts";
import { overflowNote } from "../join/cardinality-limiter.ts";
import { effectiveLabel, labelWeight, policyOf, withSettingNotes } from "../label-settings.ts";
import type { Evaluation } from "../tasks/task-module.ts";
import type { JoinedEvents, JoinedVersion } from "./joined-events.ts";

interface ReportQuery {
  versions: readonly JoinedVersion[];
  /** Default: all. */
  rows?: readonly number[];
  /** Replaces the recorded decisions. */
  threshold?: number;
  /** Only predictions before this time. It needs `labels.within`. */
  until?: number;
}

/** The report that a server would give, but from exact scores and not from sketches. */
export function exactReport(
  joined: JoinedEvents,
  query: ReportQuery,
): { report: Report & { coverage: number | null }; curveSource?: ThresholdSource } {
  const { task, settings } = joined.context;
  const policy = policyOf(task, settings);
  const { chosen, predictions, received } = chooseRows(joined, query, policy);
  const { report, curveSource } = evaluate(joined, chosen, policy, query.threshold);
  const coverage = predictions > 0 ? received / predictions : null;
  const overflows = query.rows ? [] : joined.overflowedSegments.map((name) => overflowNote(undefined, name, settings));
  const notes = [...withSettingNotes(report.notes, task, settings), ...overflows];
  return { report: { ...report, predictions, coverage, notes }, curveSource };
}

/** The rows that count as labelled. */
function chooseRows(joined: JoinedEvents, { versions, rows, until }: ReportQuery, { otherwise }: LabelPolicy) {
  const isChosen = new Uint8Array(joined.versions.size);
  for (const { index } of versions) isChosen[index] = 1;
  const chosen = new Int32Array(rows?.length ?? joined.version.length);
  let [predictions, received, size] = [0, 0, 0];
  for (let i = 0; i < chosen.length; i++) {
    const row = rows?.[i] ?? i;
    if (!isChosen[joined.version.get(row)] || (until !== undefined && joined.time.get(row) >= until)) continue;
    predictions++;
    const hasLabel = !Number.isNaN(joined.label.get(row));
    if (hasLabel) received++;
    if (hasLabel || otherwise) chosen[size++] = row;
  }
  return { chosen: chosen.subarray(0, size), predictions, received };
}

function evaluate(joined: JoinedEvents, rows: Int32Array, policy: LabelPolicy, threshold?: number): Evaluation {
  const { task, module } = joined.context;
  const labelOf = (row: number) => effectiveLabel(module, policy, joined.labelOf(row), joined.outputOf(row));
  if (!("evaluate" in module.storage)) {
    const list = new CaseList({ task, policy, summary: "exact" });
    for (const row of rows) {
      const label = labelOf(row);
      if (label !== null)
        list.add({ output: joined.outputOf(row), weight: joined.weight.get(row), segments: [] }, label);
    }
    return list.evaluate();
  }
  // The join's own columns are evaluated in place, unless the policy changes them. Without weights, sorting is faster.
  const weigh = (row: number): number => joined.weight.get(row) * labelWeight(module, policy, labelOf(row));
  const ownWeights = () => (joined.weight.isAll(1) ? undefined : joined.weight.pick(rows));
  const columns = {
    labels: policy.otherwise ? Float64Array.from(rows, (row) => Number(labelOf(row))) : joined.label.pick(rows),
    outputs: joined.output.pick(rows),
    decisions: joined.decision.pick(rows),
    weights: policy.classWeights ? Float64Array.from(rows, weigh) : ownWeights(),
  };
  return module.storage.evaluate(columns, threshold);
}
