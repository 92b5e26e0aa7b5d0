import type { SentFeatures } from "@rocwatch/events";
import { Column } from "../column.ts";
import { type FeatureTable, NO_RECORD, type Records } from "./feature-table.ts";

/**
 * Which features belong to each prediction of `JoinedEvents`: its own, and those that were sent apart for its id.
 * Files have no order, so the latter count for every version, and several files may each give some of an id's features.
 */
export class JoinedFeatures {
  readonly table: FeatureTable;
  /** By row. */
  readonly #own = new Column(Int32Array);
  readonly #id = new Column(Int32Array);
  /** By the number of an id. */
  readonly #apart = new Column(Int32Array);

  constructor(table: FeatureTable) {
    this.table = table;
  }

  /** Call it for every prediction, in order. */
  addPrediction(id: number | undefined, sent: SentFeatures | undefined): void {
    this.#own.push(sent === undefined ? NO_RECORD : this.table.add(sent));
    this.#id.push(id ?? NO_RECORD);
  }

  /** False if the id had all of these already. */
  addApart(id: number, sent: SentFeatures): boolean {
    while (this.#apart.length <= id) this.#apart.push(NO_RECORD);
    const record = this.#apart.get(id);
    if (record !== NO_RECORD) return this.table.fill(record, sent) !== 0;
    this.#apart.set(id, this.table.add(sent));
    return true;
  }

  wereSentApart(id: number): boolean {
    return this.#apartOf(id) !== NO_RECORD;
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
    return this.#apart.length === 0 ? { own } : { own, apart: rows.map((row) => this.#apartOf(this.#id.get(row))) };
  }

  #apartOf(id: number): number {
    return id >= 0 && id < this.#apart.length ? this.#apart.get(id) : NO_RECORD;
  }
}
