import type { ModelSettings } from "@rocwatch/config";
import { isRejection, type LabelEvent, type Origin, type PredictionEvent } from "@rocwatch/events";
import type { Task } from "@rocwatch/metrics";
import { type JoinWrite, ONLY_FEATURES, type StoredJoin } from "@rocwatch/store";
import type { Change } from "../change.ts";
import { ChangeWriter } from "../change-codec.ts";
import type { CardinalityLimiter } from "../join/cardinality-limiter.ts";
import { Join, type JoinedLabel, type Outcome } from "../join/join.ts";
import { decodeRow, type EarlyLabel, emptyRow, encodeRow, type JoinRow, keepEarlyLabel } from "../join/stored-row.ts";
import { taskModule } from "../tasks/registry.ts";
import type { Label, Output } from "../tasks/task-module.ts";
import type { FeatureBatch } from "./feature-batch.ts";
import { VersionTotals } from "./version-totals.ts";

/** A row, and what it held when the batch began. */
interface OpenRow {
  row: JoinRow;
  seq: number | undefined;
  body: string | undefined;
  label: JoinedLabel | null;
  /** How many of its predictions the summaries have counted. */
  counted: number;
  /** Whether it had a label and no prediction. */
  wasUnmatched: boolean;
}

const UNTOUCHED = encodeRow(emptyRow());
const isUnmatched = ({ predictions, early }: JoinRow): boolean => predictions.length === 0 && early.length > 0;

/** Applies one model's events to its stored rows, in memory, and gathers all that has to be written. No I/O. */
export class ModelBatch extends Join<JoinRow, Origin> {
  readonly totals = new VersionTotals();
  readonly changes = new ChangeWriter();
  /** Early labels that turned out to be invalid when their prediction came. */
  readonly rejectedEarlyLabels: { id: string | null; label: EarlyLabel; reason: string }[] = [];
  /** How many more ids have a label and no prediction. Set by `finish`. */
  moreUnmatched = 0;
  /** The new labels, as JSON, of the stored ids that may be in the row sample. Set by `finish`. */
  readonly relabelled: [id: string, label: string][] = [];
  /** Undefined when the batch has no features to count. */
  readonly features: FeatureBatch | undefined;
  readonly #rows = new Map<string, OpenRow>();
  readonly #isBackfill: boolean;

  constructor(
    task: Task | undefined,
    settings: ModelSettings,
    limiter: CardinalityLimiter,
    stored: readonly StoredJoin[],
    isBackfill = false,
    features?: FeatureBatch,
  ) {
    super(task, settings, limiter);
    this.#isBackfill = isBackfill;
    this.features = features;
    for (const { seq, id, body } of stored) {
      const row = decodeRow(body);
      this.#rows.set(id, {
        row,
        seq,
        body,
        label: row.label,
        counted: row.predictions.length,
        wasUnmatched: isUnmatched(row),
      });
    }
  }

  override add(event: PredictionEvent | LabelEvent, origin: Origin): Outcome {
    const outcome = super.add(event, origin);
    const { id, features: sent } = event;
    if (sent === undefined || id === null || !this.features || isRejection(outcome)) return outcome;
    if (event.kind === "prediction") {
      // A repeat may bring the features that the first delivery lacked.
      if (outcome === "duplicate") this.features.offer(this.rowOf(id), id, sent, event.version);
      return outcome;
    }
    if (this.features.offer(this.rowOf(id), id, sent)) return "accepted";
    return event.label === null ? "duplicate" : outcome;
  }

  /** Call once, after the last event. */
  finish(): JoinWrite[] {
    const rows = [];
    const module = this.task && taskModule(this.task);
    for (const [id, { row, seq, body: stored = UNTOUCHED, label, counted, wasUnmatched }] of this.#rows) {
      const body = encodeRow(row);
      if (body === stored) continue;
      this.moreUnmatched += Number(isUnmatched(row)) - Number(wasUnmatched);
      const predictedAt = row.predictions.reduce<number | null>(
        (first, { time }) => Math.min(first ?? time, time),
        null,
      );
      const isMoved = row.predictions.length > counted || isUnmatched(row) !== wasUnmatched;
      rows.push({ seq, id, predictedAt: predictedAt ?? (isUnmatched(row) ? null : ONLY_FEATURES), isMoved, body });
      const isRelabelled = row.label && !(label && module?.sameLabel(label.value, row.label.value));
      if (isRelabelled && counted > 0 && row.withFeatures) this.relabelled.push([id, JSON.stringify(row.label?.value)]);
      for (const [i, prediction] of row.predictions.entries())
        if (i >= counted || isRelabelled)
          this.#count({ prediction, before: i < counted ? label : undefined, after: row.label });
    }
    if (this.#isBackfill)
      for (const { version, time } of this.features?.candidates ?? []) this.totals.addBackfilledFeatures(version, time);
    return rows;
  }

  protected rowOf(id: string): JoinRow {
    let open = this.#rows.get(id);
    if (!open) {
      open = { row: emptyRow(), seq: undefined, body: undefined, label: null, counted: 0, wasUnmatched: false };
      this.#rows.set(id, open);
    }
    return open.row;
  }

  protected findOutput(row: JoinRow, version: string): Output | undefined {
    return row.predictions.find((prediction) => prediction.version === version)?.output;
  }

  protected findLabel(row: JoinRow): JoinedLabel | null {
    return row.label;
  }

  protected saveLabel(row: JoinRow, label: JoinedLabel): void {
    row.label = label;
  }

  /** A label without a prediction is kept unparsed, since the model's task and settings may still change. */
  protected receiveLabel(row: JoinRow, label: Label | undefined, event: LabelEvent, origin: Origin): boolean {
    // A live label without a time became known about when it arrived. In a backfill, its arrival says nothing.
    const isUndated = this.#isBackfill ? event.isUndated : undefined;
    if (label !== undefined && row.predictions.length > 0) return this.offerLabel(row, label, event.time, isUndated);
    return event.label !== null && keepEarlyLabel(row, { word: event.label, time: event.time, origin, isUndated });
  }

  protected savePrediction(
    row: JoinRow | undefined,
    { id, version, time, weight, shadow, features }: PredictionEvent,
    output: Output,
    segments: readonly string[],
    value: Label | null,
  ): void {
    this.limiter.addVersion(version);
    this.totals.addPrediction(version, time, shadow);
    const prediction = { version, time, weight, segments, output };
    if (!row || id === null) {
      const after = value === null ? null : { value, since: time };
      this.#count({ prediction, before: undefined, after });
      if (features !== undefined) this.features?.addAlone(prediction, features, after);
      return;
    }
    row.predictions.push(prediction);
    this.features?.addPrediction(row, id, features, row.waitingFeatures);
    row.waitingFeatures = undefined;
    for (const early of row.early.splice(0)) {
      const label = this.admitLabel(early.word, early.time);
      if (isRejection(label)) this.rejectedEarlyLabels.push({ id, label: early, reason: label.reason });
      else if (label !== undefined) this.offerLabel(row, label, early.time, early.isUndated);
    }
  }

  #count(change: Change): void {
    this.changes.write(change);
    this.totals.addChange(change);
  }
}
