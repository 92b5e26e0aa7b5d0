import {
  type LabelPolicy,
  MulticlassSummary,
  type Report,
  regression,
  report,
  type ThresholdSource,
} from "@rocwatch/metrics";
import { BinaryArrays, binaryReport, classWeight } from "@rocwatch/metrics/internal";
import { crowdedNote } from "../ingest/cardinality-limiter.ts";
import { policyOf, withSettingNotes } from "../label-settings.ts";
import type { JoinedEvents, JoinedVersion } from "./joined-events.ts";

export interface ExactQuery {
  versions: readonly JoinedVersion[];
  /** Default: all. */
  rows?: readonly number[];
  /** Replaces the decisions. */
  threshold?: number;
  /** Only predictions before this time. It needs `labels.within`. */
  until?: number;
}

export interface ExactReport {
  report: Report & { coverage: number | null };
  /** Of a binary model, for choosing thresholds. */
  ranking?: ThresholdSource;
}

export function exactReport(joined: JoinedEvents, query: ExactQuery): ExactReport {
  const { task, settings } = joined.rules;
  const policy = policyOf(task, settings);
  const { chosen, predictions, received } = chooseRows(joined, query, policy);
  const { report: found, ranking } =
    task === "binary"
      ? reportBinary(joined, chosen, policy, query.threshold)
      : { report: (task === "regression" ? reportAmounts : reportClasses)(joined, chosen, policy), ranking: undefined };
  const coverage = predictions > 0 ? received / predictions : null;
  const crowded = query.rows ? [] : joined.crowdedSegments.map((name) => crowdedNote(undefined, name, settings));
  const notes = [...withSettingNotes(found.notes, task, settings), ...crowded];
  return { report: { ...found, predictions, coverage, notes }, ranking };
}

/** The rows that count as labelled. */
function chooseRows(joined: JoinedEvents, { versions, rows, until }: ExactQuery, { otherwise }: LabelPolicy) {
  const isChosen = new Uint8Array(joined.versions.size);
  for (const { index } of versions) isChosen[index] = 1;
  const chosen = new Int32Array(rows?.length ?? joined.version.length);
  let [predictions, received, size] = [0, 0, 0];
  for (let i = 0; i < chosen.length; i++) {
    const row = rows?.[i] ?? i;
    if (!isChosen[joined.version.get(row)] || (until !== undefined && joined.time.get(row) >= until)) continue;
    predictions++;
    const hasLabel = !Number.isNaN(joined.truth.get(row));
    if (hasLabel) received++;
    if (hasLabel || otherwise) chosen[size++] = row;
  }
  return { chosen: chosen.subarray(0, size), predictions, received };
}

function reportBinary(joined: JoinedEvents, rows: Int32Array, policy: LabelPolicy, threshold: number | undefined) {
  const [sent, decisions] = [joined.truth.pick(rows), joined.decision.pick(rows)];
  const fill = (i: number): number => (policy.otherwise === "prediction" ? (decisions[i] ?? 0) : 0);
  const labels = policy.otherwise ? Uint8Array.from(sent, (label, i) => (Number.isNaN(label) ? fill(i) : label)) : sent;
  const weigh = (row: number, i: number): number =>
    joined.weight.get(row) * classWeight(policy, labels[i] ? "positive" : "negative");
  const weights = policy.classWeights ? Float64Array.from(rows, weigh) : pickWeights(joined, rows);
  const predictions = threshold === undefined ? decisions : undefined;
  const arrays = new BinaryArrays({ labels, scores: joined.output.pick(rows), predictions, weights, threshold });
  return { report: binaryReport(arrays), ranking: arrays.bins() };
}

/** Undefined where all are 1, which sorts faster. */
function pickWeights({ weight }: JoinedEvents, rows: Int32Array): ArrayLike<number> | undefined {
  return weight.isAll(1) ? undefined : weight.pick(rows);
}

function reportAmounts(joined: JoinedEvents, rows: Int32Array): Report {
  return regression.report({
    labels: joined.truth.pick(rows),
    values: joined.output.pick(rows),
    weights: pickWeights(joined, rows),
  });
}

function reportClasses(joined: JoinedEvents, rows: Int32Array, policy: LabelPolicy): Report {
  const summary = new MulticlassSummary({ exact: true });
  for (const row of rows) {
    const [scores = null, decision] = joined.classOutputs[row] ?? [];
    const label = joined.classes[joined.truth.get(row)] ?? String(decision);
    const weight = joined.weight.get(row) * classWeight(policy, label);
    if (typeof scores !== "number") summary.update({ scores, decision: String(decision), label, weight });
  }
  return report(summary);
}
