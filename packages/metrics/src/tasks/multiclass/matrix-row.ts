import type { ByteReader, ByteWriter } from "../../numeric/bytes.ts";
import { ExactSums } from "../../numeric/exact-sums.ts";
import { getOrAdd, sortedByName } from "../../numeric/maps.ts";

/** Slots, in the order of the summary format. */
export const ROW = { count: 0, weight: 1, squaredWeight: 2, logLoss: 3, unscored: 4, notProbabilities: 5 } as const;

const newCell = (): ExactSums => new ExactSums(1);

/** The samples of one true class, or the unlabelled ones: their totals, and their weight by decided class. */
export class MatrixRow {
  readonly sums = new ExactSums(Object.keys(ROW).length);
  readonly #cells = new Map<string, ExactSums>();

  addDecision(decision: string, weight: number): void {
    getOrAdd(this.#cells, decision, newCell).add(0, weight);
  }

  /** Weight by decided class, leaving out zeros. */
  decisions(): Map<string, number> {
    return new Map(this.#nonZeroCells().map(([name, cell]) => [name, cell.value(0)]));
  }

  get isEmpty(): boolean {
    return Object.values(ROW).every((slot) => this.sums.value(slot) === 0) && this.#nonZeroCells().length === 0;
  }

  merge(other: MatrixRow): void {
    this.sums.merge(other.sums);
    for (const [name, cell] of other.#cells) getOrAdd(this.#cells, name, newCell).merge(cell);
  }

  /** Adds `other` as if each of its samples had weighed `factor` times as much. */
  mergeWeighted(other: MatrixRow, factor: number): void {
    this.sums.mergeScaled(other.sums, (slot) =>
      slot === ROW.squaredWeight ? factor * factor : slot === ROW.weight || slot === ROW.logLoss ? factor : 1,
    );
    for (const [name, cell] of other.#cells) getOrAdd(this.#cells, name, newCell).mergeScaled(cell, () => factor);
  }

  write(writer: ByteWriter): void {
    this.sums.write(writer);
    const cells = this.#nonZeroCells();
    writer.count(cells.length);
    for (const [name, cell] of cells) {
      writer.text(name);
      cell.write(writer);
    }
  }

  read(reader: ByteReader): void {
    this.sums.read(reader);
    for (let left = reader.count(); left > 0; left--) getOrAdd(this.#cells, reader.text(), newCell).read(reader);
  }

  #nonZeroCells(): [string, ExactSums][] {
    return sortedByName(this.#cells).filter(([, cell]) => cell.value(0) !== 0);
  }
}
