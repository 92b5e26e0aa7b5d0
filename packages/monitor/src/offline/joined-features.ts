import type { SentFeatures } from "@rocwatch/events";
import { Column } from "../column.ts";
import { type FeatureTable, NO_RECORD, type Records } from "./feature-table.ts";

/** A column that is no longer than its last entry, so that files without features or ids pay nothing for it. */
class SparseColumn {
  readonly #values = new Column(Int32Array);

  get isEmpty(): boolean {
    return this.#values.length === 0;
  }

  get(index: number): number {
    return index >= 0 && index < this.#values.length ? this.#values.get(index) : NO_RECORD;
  }

  set(index: number, value: number): void {
    while (this.#values.length < index) this.#values.push(NO_RECORD);
    if (index < this.#values.length) this.#values.set(index, value);
    else this.#values.push(value);
  }
}

/**
 * Which features belong to each prediction of `JoinedEvents`: its own, and those that were sent apart for its id.
 * Files have no order, so the latter count for every version, and several files may each give some of an id's features.
 */
export class JoinedFeatures {
  readonly table: FeatureTable;
  /** By row. */
  readonly #own = new SparseColumn();
  readonly #id = new SparseColumn();
  /** By the number of an id. */
  readonly #apart = new SparseColumn();

  constructor(table: FeatureTable) {
    this.table = table;
  }

  addPrediction(row: number, id: number | undefined, sent: SentFeatures | undefined): void {
    if (sent !== undefined) this.#own.set(row, this.table.add(sent));
    if (id !== undefined) this.#id.set(row, id);
  }

  /** False if the id had all of these already. */
  addApart(id: number, sent: SentFeatures): boolean {
    const record = this.#apart.get(id);
    if (record !== NO_RECORD) return this.table.fill(record, sent) !== 0;
    this.#apart.set(id, this.table.add(sent));
    return true;
  }

  wereSentApart(id: number): boolean {
    return this.#apart.get(id) !== NO_RECORD;
  }

  /** The number of a row's id, if it has one. */
  idOf(row: number): number | undefined {
    const id = this.#id.get(row);
    return id === NO_RECORD ? undefined : id;
  }

  has(row: number): boolean {
    return this.#own.get(row) !== NO_RECORD || this.wereSentApart(this.#id.get(row));
  }

  recordsOf(rows: Int32Array): Records {
    const own = rows.map((row) => this.#own.get(row));
    return this.#apart.isEmpty ? { own } : { own, apart: rows.map((row) => this.#apart.get(this.#id.get(row))) };
  }
}
