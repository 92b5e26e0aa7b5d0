import { classWeight, type LabelPolicy } from "../../core/label-policy.ts";
import { requireFinite, type Sample, Summary } from "../../core/summary.ts";
import type { ByteReader, ByteWriter } from "../../numeric/bytes.ts";
import { logLossTerm } from "../../numeric/log-loss-term.ts";
import { getOrAdd, sortedByName } from "../../numeric/maps.ts";
import { COLUMN, ScoreSketch } from "../../sketches/score-sketch.ts";
import { MatrixRow, ROW } from "./matrix-row.ts";

/** Class and probability. A class that is left out has probability 0. */
export type ClassScores = readonly (readonly [string, number])[];

export interface MulticlassSample extends Sample {
  /** `null` for a model that gives only its decision. */
  scores: ClassScores | null;
  decision: string;
  label: string | null;
}

const newRow = (): MatrixRow => new MatrixRow();

/** The first of the highest, as NumPy's argmax. */
export function topClass(scores: ClassScores): string {
  return scores.reduce((top, entry) => (entry[1] > top[1] ? entry : top))[0];
}

/** A confusion matrix with a row for the unlabelled, and a one-against-the-rest sketch per class. */
export class MulticlassSummary extends Summary<MulticlassSample> {
  readonly task = "multiclass";
  readonly rows = new Map<string, MatrixRow>();
  /** By decision, and with the log loss of that class, so that they can be read as having been right. */
  readonly unlabelled = new Map<string, MatrixRow>();
  /** Scores of 0 are left out: the rows' weights imply them. */
  readonly sketches = new Map<string, ScoreSketch>();
  /** A class's sketch lumps all other classes together, so under class weights it no longer gives that class's AUC. */
  isClassWeighted = false;
  readonly #newSketch: () => ScoreSketch;

  /** With `exact`, every distinct score is kept, so the summary grows with its samples. */
  constructor({ exact = false } = {}) {
    super();
    this.#newSketch = () => new ScoreSketch(exact ? Number.POSITIVE_INFINITY : 1024);
  }

  override withPolicy(policy: LabelPolicy): MulticlassSummary {
    const isFilled = policy.otherwise === "prediction";
    if (!isFilled && !policy.classWeights) return this;
    const read = new MulticlassSummary({ exact: true });
    read.countAs(this, isFilled);
    for (const [name, row] of [...this.rows, ...(isFilled ? this.unlabelled : [])]) {
      getOrAdd(read.rows, name, newRow).mergeWeighted(row, classWeight(policy, name));
    }
    read.isClassWeighted = [...read.rows.keys()].some((name) => classWeight(policy, name) !== 1);
    const targets = [COLUMN.positive, COLUMN.negative, ...(isFilled ? [COLUMN.positive, COLUMN.negative] : [])];
    for (const [name, sketch] of this.sketches)
      getOrAdd(read.sketches, name, read.#newSketch).mergeMoved(sketch, targets);
    return read;
  }

  protected add({ scores, decision, label }: MulticlassSample, weight: number, sign: 1 | -1): void {
    for (const [, score] of scores ?? []) requireFinite("each of scores", score);
    const row = getOrAdd(label === null ? this.unlabelled : this.rows, label ?? decision, newRow);
    row.addDecision(decision, weight);
    row.sums.add(ROW.count, sign);
    row.sums.add(ROW.weight, weight);
    row.sums.add(ROW.squaredWeight, sign * weight * weight);
    if (scores === null) {
      row.sums.add(ROW.unscored, sign);
      return;
    }
    if (scores.some(([, score]) => score < 0 || score > 1)) row.sums.add(ROW.notProbabilities, sign);
    row.sums.add(ROW.logLoss, weight * logLossTerm(scores.find(([name]) => name === (label ?? decision))?.[1] ?? 0));
    for (const [name, score] of scores) {
      if (score !== 0)
        getOrAdd(this.sketches, name, this.#newSketch).add(
          score,
          label === null ? null : label === name,
          weight,
          name === decision,
        );
    }
  }

  protected mergeBody(other: this): void {
    for (const [name, row] of other.unlabelled) getOrAdd(this.unlabelled, name, newRow).merge(row);
    for (const [name, row] of other.rows) getOrAdd(this.rows, name, newRow).merge(row);
    for (const [name, sketch] of other.sketches) getOrAdd(this.sketches, name, this.#newSketch).merge(sketch);
  }

  protected writeBody(writer: ByteWriter): void {
    for (const named of [sortedByName(this.unlabelled), sortedByName(this.rows), sortedByName(this.sketches)]) {
      const nonEmpty = named.filter(([, part]) => !part.isEmpty);
      writer.count(nonEmpty.length);
      for (const [name, part] of nonEmpty) {
        writer.text(name);
        part.write(writer);
      }
    }
  }

  protected readBody(reader: ByteReader): void {
    for (let left = reader.count(); left > 0; left--) getOrAdd(this.unlabelled, reader.text(), newRow).read(reader);
    for (let left = reader.count(); left > 0; left--) getOrAdd(this.rows, reader.text(), newRow).read(reader);
    for (let left = reader.count(); left > 0; left--)
      getOrAdd(this.sketches, reader.text(), this.#newSketch).read(reader);
  }
}
