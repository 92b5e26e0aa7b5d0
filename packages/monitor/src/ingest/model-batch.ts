import type { ModelSettings } from "@rocwatch/config";
import { isRejection, type LabelEvent, type Origin, type PredictionEvent } from "@rocwatch/events";
import type { Task } from "@rocwatch/metrics";
import type { JoinWrite, StoredJoin } from "@rocwatch/store";
import type { Change } from "../change.ts";
import { ChangeWriter } from "../change-codec.ts";
import type { CardinalityLimiter } from "../join/cardinality-limiter.ts";
import { Join, type JoinedLabel } from "../join/join.ts";
import { decodeRow, type EarlyLabel, emptyRow, encodeRow, type JoinRow, keepEarlyLabel } from "../join/stored-row.ts";
import { taskModule } from "../tasks/registry.ts";
import type { Label, Output } from "../tasks/task-module.ts";
import { VersionTotals } from "./version-totals.ts";

/** A row, and what it held when the batch began. */
interface OpenRow {
  row: JoinRow;
  seq: number | undefined;
  body: string | undefined;
  label: JoinedLabel | null;
  /** How many of its predictions the summaries have counted. */
  counted: number;
}

const UNTOUCHED = encodeRow(emptyRow());

/** Applies one model's events to its stored rows, in memory, and gathers all that has to be written. No I/O. */
export class ModelBatch extends Join<JoinRow, Origin> {
  readonly totals = new VersionTotals();
  readonly changes = new ChangeWriter();
  /** Early labels that turned out to be invalid when their prediction came. */
  readonly rejectedEarlyLabels: { id: string | null; label: EarlyLabel; reason: string }[] = [];
  /** How many more ids have a label and no prediction. Set by `finish`. */
  moreUnmatched = 0;
  readonly #rows = new Map<string, OpenRow>();
  readonly #isBackfill: boolean;

  constructor(
    task: Task | undefined,
    settings: ModelSettings,
    limiter: CardinalityLimiter,
    stored: readonly StoredJoin[],
    isBackfill = false,
  ) {
    super(task, settings, limiter);
    this.#isBackfill = isBackfill;
    for (const { seq, id, body } of stored) {
      const row = decodeRow(body);
      this.#rows.set(id, { row, seq, body, label: row.label, counted: row.predictions.length });
    }
  }

  /** Call once, after the last event. */
  finish(): JoinWrite[] {
    const rows = [];
    const module = this.task && taskModule(this.task);
    for (const [id, { row, seq, body: stored = UNTOUCHED, label, counted }] of this.#rows) {
      const body = encodeRow(row);
      if (body === stored) continue;
      this.moreUnmatched += Number(row.predictions.length === 0) - Number(stored !== UNTOUCHED && counted === 0);
      const predictedAt = row.predictions.reduce<number | null>(
        (first, { time }) => Math.min(first ?? time, time),
        null,
      );
      rows.push({ seq, id, predictedAt, isMoved: row.predictions.length > counted, body });
      const isRelabelled = row.label && !(label && module?.sameLabel(label.value, row.label.value));
      for (const [i, prediction] of row.predictions.entries())
        if (i >= counted || isRelabelled)
          this.#count({ prediction, before: i < counted ? label : undefined, after: row.label });
    }
    return rows;
  }

  protected rowOf(id: string): JoinRow {
    let open = this.#rows.get(id);
    if (!open) {
      open = { row: emptyRow(), seq: undefined, body: undefined, label: null, counted: 0 };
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
    { id, version, time, weight, shadow }: PredictionEvent,
    output: Output,
    segments: readonly string[],
    value: Label | null,
  ): void {
    this.limiter.addVersion(version);
    this.totals.addPrediction(version, time, shadow);
    const prediction = { version, time, weight, segments, output };
    if (!row) {
      this.#count({ prediction, before: undefined, after: value === null ? null : { value, since: time } });
      return;
    }
    row.predictions.push(prediction);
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
