import type { ClassScores } from "@rocwatch/metrics";
import type { Cases } from "@rocwatch/metrics/internal";
import { Column } from "../column.ts";
import type { LabelEncoder } from "../tasks/label-encoder.ts";

/** The scores that each row gave to its classes, as a sparse matrix in compressed rows. */
export class ClassScoreRows {
  readonly #encoder: LabelEncoder;
  readonly #ends = new Column(Int32Array);
  readonly #classes = new Column(Uint16Array);
  readonly #scores = new Column(Float64Array);

  constructor(encoder: LabelEncoder) {
    this.#encoder = encoder;
  }

  get size(): number {
    return this.#scores.length;
  }

  add(scores: ClassScores): void {
    for (const [name, score] of scores) {
      this.#classes.push(this.#encoder.encode(name));
      this.#scores.push(score);
    }
    this.#ends.push(this.size);
  }

  /** These rows' scores by class, with the rows numbered from 0. */
  byClass(picked: Int32Array): Cases["classScores"] {
    const columns: { rows: number[]; scores: number[] }[] = [];
    for (const [position, row] of picked.entries()) {
      for (let i = row && this.#ends.get(row - 1); i < this.#ends.get(row); i++) {
        const name = this.#classes.get(i);
        const column = columns[name] ?? { rows: [], scores: [] };
        columns[name] = column;
        column.rows.push(position);
        column.scores.push(this.#scores.get(i));
      }
    }
    return columns;
  }
}
