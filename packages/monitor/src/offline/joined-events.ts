import type { LabelEvent, PredictionEvent } from "@rocwatch/events";
import type { Output, Truth } from "../change.ts";
import { CardinalityLimiter } from "../ingest/cardinality-limiter.ts";
import { admitTruth, classesOf, isRejection, type Rules, readPrediction } from "../ingest/interpret.ts";
import { notUnique, sameOutput, supersedes } from "../ingest/join.ts";
import type { Outcome } from "../ingest/model-batch.ts";
import { settledUntil } from "../label-settings.ts";
import { Tiers } from "../rollup/tiers.ts";
import { Column } from "./column.ts";
import { IdTable } from "./id-table.ts";

const NONE = -1;

export interface JoinedVersion {
  name: string;
  index: number;
  shadow: boolean;
  newestAt: number;
}

/**
 * One model's events, joined by the same rules as in the store, but in memory and in columns.
 * Rows are predictions, in order of arrival. A truth is a number: 1 or 0, an amount, or an index into `classes`.
 */
export class JoinedEvents {
  readonly rules: Rules;
  readonly versions = new Map<string, JoinedVersion>();
  readonly classes: string[] = [];
  /** By `name:value`, its rows. */
  readonly segments = new Map<string, number[]>();
  readonly version = new Column(Int32Array);
  readonly weight = new Column(Float64Array);
  /** Kept only under `labels.within`, or with `keepTimes`. */
  readonly time = new Column(Float64Array);
  /** With `keepTimes`, the time of the label that a row has now. */
  readonly labelTime = new Column(Float64Array);
  newestLabelAt: number | null = null;
  /** The score or the value. */
  readonly output = new Column(Float64Array);
  readonly decision = new Column(Uint8Array);
  /** In place of those two, for a multiclass model. */
  readonly classOutputs: Output[] = [];
  /** NaN while there is none. */
  readonly truth = new Column(Float64Array);

  readonly #limiter: CardinalityLimiter;
  readonly #classIndex = new Map<string, number>();
  readonly #ids = new IdTable();
  /** By id: its label, that label's time, and its newest row. */
  readonly #idTruth = new Column(Float64Array);
  readonly #idTime = new Column(Float64Array);
  readonly #idRow = new Column(Int32Array);
  /** By row: the one before it with the same id. */
  readonly #earlierRow = new Column(Int32Array);

  readonly #keepTimes: boolean;

  constructor(rules: Rules, { keepTimes = false } = {}) {
    this.rules = rules;
    this.#keepTimes = keepTimes;
    this.#limiter = new CardinalityLimiter([], rules.settings.maxSegmentValues);
  }

  add(event: PredictionEvent | LabelEvent): Outcome {
    const outcome = event.kind === "label" ? this.#addLabel(event) : this.#addPrediction(event);
    if (outcome === "accepted" && event.label !== null) this.#noteLabelAt(event.time);
    return outcome;
  }

  /** The segment names that have passed their limit of values, so that further ones count as `other`. */
  get crowdedSegments(): readonly string[] {
    return this.#limiter.crowded;
  }

  /** As a server would have it. */
  settledUntil(): number | null | undefined {
    const newestAt = [...this.versions.values()].reduce((newest, version) => Math.max(newest, version.newestAt), 0);
    return settledUntil(this.rules.settings, this.newestLabelAt, new Tiers(newestAt));
  }

  outputOf(row: number): Output {
    const output = this.output.get(row);
    return (
      this.classOutputs[row] ?? (this.rules.task === "binary" ? [output, this.decision.get(row) === 1] : [output, null])
    );
  }

  /** The label that was sent for a row, if any. */
  truthOf(row: number): Truth | null {
    const truth = this.truth.get(row);
    if (Number.isNaN(truth)) return null;
    return this.rules.task === "multiclass"
      ? (this.classes[truth] ?? null)
      : this.rules.task === "binary"
        ? truth === 1
        : truth;
  }

  /** The two rows of each id that both versions predicted. */
  *pairs(a: JoinedVersion, b: JoinedVersion): Generator<[number, number]> {
    for (let id = 0; id < this.#ids.size; id++) {
      let [ofA, ofB] = [NONE, NONE];
      for (let row = this.#idRow.get(id); row !== NONE; row = this.#earlierRow.get(row)) {
        if (this.version.get(row) === a.index) ofA = row;
        if (this.version.get(row) === b.index) ofB = row;
      }
      if (ofA !== NONE && ofB !== NONE) yield [ofA, ofB];
    }
  }

  /** Labels that no prediction has the id of. */
  unmatched(): { count: number; example: string | undefined } {
    let [count, first] = [0, NONE];
    for (let id = 0; id < this.#ids.size; id++) if (this.#idRow.get(id) === NONE && count++ === 0) first = id;
    return { count, example: first === NONE ? undefined : this.#ids.id(first) };
  }

  #addLabel({ id, label, time }: LabelEvent): Outcome {
    if (label === null) return "accepted";
    const truth = admitTruth(label, this.rules, this.#limiter);
    if (isRejection(truth)) return truth;
    return this.#offerLabel(this.#number(id), this.#toNumber(truth), time) ? "accepted" : "duplicate";
  }

  #addPrediction(event: PredictionEvent): Outcome {
    const reading = readPrediction(event, this.rules);
    if (isRejection(reading)) return reading;
    const isMulticlass = this.rules.task === "multiclass";
    const refused = isMulticlass && this.#limiter.admitClasses(classesOf(reading));
    const segments = refused || (event.segments.length > 0 ? this.#limiter.admitSegments(event.segments) : undefined);
    if (isRejection(segments)) return segments;

    const { output } = reading;
    const truth = reading.truth === null ? Number.NaN : this.#toNumber(reading.truth);
    const version = this.#version(event.version);
    const id = event.id === null ? NONE : this.#number(event.id);
    const newestRow = id === NONE ? NONE : this.#idRow.get(id);
    for (let row = newestRow; row !== NONE; row = this.#earlierRow.get(row)) {
      if (this.version.get(row) !== version.index) continue;
      if (!sameOutput(this.classOutputs[row] ?? [this.output.get(row), null], output)) return notUnique(event);
      if (reading.truth !== null && Number.isNaN(this.#idTruth.get(id))) {
        this.#offerLabel(id, truth, event.time);
        this.#noteLabelAt(event.time);
      }
      return "duplicate";
    }

    const row = this.version.push(version.index);
    this.weight.push(event.weight);
    if (this.#keepTimes || this.rules.settings.labels?.within !== undefined) this.time.push(event.time);
    if (this.#keepTimes) this.labelTime.push(id === NONE ? event.time : this.#idTime.get(id));
    this.#earlierRow.push(newestRow);
    this.truth.push(id === NONE ? truth : this.#idTruth.get(id));
    if (isMulticlass) this.classOutputs.push(output);
    this.output.push(isMulticlass ? 0 : Number(output[0]));
    this.decision.push(output[1] === true ? 1 : 0);
    if (segments)
      for (const segment of segments) if (!this.segments.get(segment)?.push(row)) this.segments.set(segment, [row]);
    if (event.time >= version.newestAt) {
      version.newestAt = event.time;
      version.shadow = event.shadow;
    }
    if (id === NONE) return "accepted";
    this.#idRow.set(id, row);
    if (reading.truth !== null) this.#offerLabel(id, truth, event.time);
    return "accepted";
  }

  #noteLabelAt(time: number): void {
    if (time > (this.newestLabelAt ?? 0)) this.newestLabelAt = time;
  }

  /** False when the id had this truth already. */
  #offerLabel(id: number, truth: number, time: number): boolean {
    const isNew = truth !== this.#idTruth.get(id);
    if (!supersedes(time, this.#idTime.get(id))) return isNew;
    this.#idTruth.set(id, truth);
    this.#idTime.set(id, time);
    for (let row = this.#idRow.get(id); row !== NONE; row = this.#earlierRow.get(row)) {
      this.truth.set(row, truth);
      if (this.#keepTimes) this.labelTime.set(row, time);
    }
    return isNew;
  }

  #number(id: string): number {
    const number = this.#ids.number(id);
    if (number === this.#idRow.length) {
      this.#idRow.push(NONE);
      this.#idTruth.push(Number.NaN);
      this.#idTime.push(0);
    }
    return number;
  }

  #version(name: string): JoinedVersion {
    let version = this.versions.get(name);
    if (!version) {
      version = { name, index: this.versions.size, shadow: false, newestAt: 0 };
      this.versions.set(name, version);
    }
    return version;
  }

  #toNumber(truth: Truth): number {
    if (typeof truth !== "string") return Number(truth);
    const index = this.#classIndex.get(truth) ?? this.classes.push(truth) - 1;
    this.#classIndex.set(truth, index);
    return index;
  }
}
