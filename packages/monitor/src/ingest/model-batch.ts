import type { ModelSettings } from "@rocwatch/config";
import type { LabelEvent, Origin, PredictionEvent, Rejection } from "@rocwatch/events";
import type { Task } from "@rocwatch/metrics";
import type { JoinWrite, StoredJoin } from "@rocwatch/store";
import type { Change, Prediction } from "../change.ts";
import { ChangeWriter } from "../change-codec.ts";
import type { CardinalityLimiter } from "./cardinality-limiter.ts";
import {
  admitTruth,
  classesOf,
  impliedTask,
  isRejection,
  type Reading,
  type Rules,
  readPrediction,
} from "./interpret.ts";
import {
  changesSince,
  decodeRow,
  type EarlyLabel,
  emptyRow,
  encodeRow,
  type JoinRow,
  type Label,
  notUnique,
  offerEarlyLabel,
  offerLabel,
  sameOutput,
} from "./join.ts";
import { VersionTotals } from "./version-totals.ts";

export type Outcome = "accepted" | "duplicate" | Rejection;

/** A row, and what it held when the batch began. */
interface OpenRow {
  row: JoinRow;
  seq: number | undefined;
  body: string | undefined;
  label: Label | null;
  counted: number;
}

const UNTOUCHED = encodeRow(emptyRow());

/** Applies one model's events to its join rows, in memory, and gathers all that has to be written. No I/O. */
export class ModelBatch {
  readonly totals = new VersionTotals();
  readonly changes = new ChangeWriter();
  /** Early labels that a prediction has now shown to be invalid. */
  readonly spoiled: { id: string; label: EarlyLabel; reason: string }[] = [];
  newestLabelAt: number | null = null;
  /** How many more ids have a label and no prediction. Set by `finish`. */
  moreUnmatched = 0;
  #rules: Rules | undefined;
  readonly #settings: ModelSettings;
  readonly #limiter: CardinalityLimiter;
  readonly #rows = new Map<string, OpenRow>();

  constructor(
    task: Task | undefined,
    settings: ModelSettings,
    limiter: CardinalityLimiter,
    stored: readonly StoredJoin[],
  ) {
    this.#rules = task && { task, settings };
    this.#settings = settings;
    this.#limiter = limiter;
    for (const { seq, id, body } of stored) {
      const row = decodeRow(body);
      this.#rows.set(id, { row, seq, body, label: row.label, counted: row.predictions.length });
    }
  }

  /** Fixed by the settings, or else by the first prediction that is accepted. */
  get task(): Task | undefined {
    return this.#rules?.task;
  }

  add(event: PredictionEvent | LabelEvent, origin: Origin, backfill = false): Outcome {
    const outcome = event.kind === "label" ? this.#addLabel(event, origin, backfill) : this.#addPrediction(event);
    if (outcome === "accepted" && event.label !== null) this.#noteLabelAt(event.time);
    return outcome;
  }

  /** Call once, after the last event. */
  finish(): JoinWrite[] {
    const rows = [];
    for (const [id, { row, seq, body: stored = UNTOUCHED, label, counted }] of this.#rows) {
      const body = encodeRow(row);
      if (body === stored) continue;
      this.moreUnmatched += Number(row.predictions.length === 0) - Number(stored !== UNTOUCHED && counted === 0);
      const predictedAt = row.predictions.reduce<number | null>(
        (first, { time }) => Math.min(first ?? time, time),
        null,
      );
      rows.push({ seq, id, predictedAt, isMoved: row.predictions.length > counted, body });
      for (const change of changesSince(row, label, counted)) this.#count(change);
    }
    return rows;
  }

  #noteLabelAt(time: number): void {
    this.newestLabelAt = Math.max(this.newestLabelAt ?? 0, time);
  }

  #count(change: Change): void {
    this.changes.write(change);
    this.totals.addLabel(change);
  }

  #row(id: string): JoinRow {
    let open = this.#rows.get(id);
    if (!open) {
      open = { row: emptyRow(), seq: undefined, body: undefined, label: null, counted: 0 };
      this.#rows.set(id, open);
    }
    return open.row;
  }

  #addLabel(event: LabelEvent, origin: Origin, backfill: boolean): Outcome {
    const { id, label: word, time } = event;
    if (word === null) return "accepted";
    const truth = this.#rules && admitTruth(word, this.#rules, this.#limiter);
    if (isRejection(truth)) return truth;
    const row = this.#row(id);
    const isEarly = truth === undefined || row.predictions.length === 0;
    // A live label came about when it became known, but an old one was only imported then.
    const isUndated = backfill ? event.isUndated : undefined;
    const isNew = isEarly
      ? offerEarlyLabel(row, { word, time, origin, isUndated })
      : offerLabel(row, truth, time, isUndated);
    return isNew ? "accepted" : "duplicate";
  }

  #addPrediction(event: PredictionEvent): Outcome {
    const task = this.task ?? impliedTask(event, this.#settings);
    if (isRejection(task)) return task;
    const rules = this.#rules ?? { task, settings: this.#settings };
    const reading = readPrediction(event, rules);
    if (isRejection(reading)) return reading;
    const refused =
      this.#limiter.versionFault(event.version) ??
      (task === "multiclass" && this.#limiter.admitClasses(classesOf(reading)));
    if (refused) return refused;

    const { id, version, time, weight } = event;
    const { output, truth } = reading;
    const row = id === null ? undefined : this.#row(id);
    const earlier = row?.predictions.find((prediction) => prediction.version === version);
    if (row && earlier) return this.#repeat(row, earlier, event, reading);

    const segments = this.#limiter.admitSegments(event.segments);
    if (isRejection(segments)) return segments;
    this.#rules = rules;
    this.#limiter.addVersion(version);
    this.totals.addPrediction(version, time, event.shadow);
    const prediction = { version, time, weight, segments, output };
    if (id === null || !row) {
      this.#count({ prediction, before: undefined, after: truth === null ? null : { truth, since: time } });
      return "accepted";
    }
    row.predictions.push(prediction);
    for (const label of row.early.splice(0)) {
      const early = admitTruth(label.word, rules, this.#limiter);
      if (isRejection(early)) this.spoiled.push({ id, label, reason: early.reason });
      else offerLabel(row, early, label.time, label.isUndated);
    }
    if (truth !== null) offerLabel(row, truth, time);
    return "accepted";
  }

  #repeat(row: JoinRow, earlier: Prediction, event: PredictionEvent, { output, truth }: Reading): Outcome {
    if (!sameOutput(earlier.output, output)) return notUnique(event);
    if (truth !== null && !row.label) {
      offerLabel(row, truth, event.time);
      this.#noteLabelAt(event.time);
    }
    return "duplicate";
  }
}
