import type { ByteReader, ByteWriter } from "../numeric/bytes.ts";
import { ExactSums } from "../numeric/exact-sums.ts";

const BUDGET = 512;
/** Cells are 2^exponent wide. These two cover every magnitude that a regression summary accepts. */
const FINEST = -64;
const COARSEST = 192;

/** One square of the grid, from its lower corner. */
export interface GridCell {
  value: number;
  label: number;
  size: number;
  weight: number;
}

type Cells = Map<number, Map<number, ExactSums>>;

/**
 * Weight by predicted value and label, on the finest power-of-two grid on which at most 512 cells are occupied.
 * Only occupied cells count, so one outlier costs one cell and does not blur the others.
 */
export class PairGrid {
  #exponent = FINEST;
  #cells: Cells = new Map();
  #size = 0;

  add(value: number, label: number, weight: number): void {
    const scale = 2 ** -this.#exponent;
    this.#cell(value * scale, label * scale).add(0, weight);
    if (this.#size > 4 * BUDGET) this.#fit();
  }

  merge(other: PairGrid): void {
    if (other.#exponent > this.#exponent) this.#regrid(other.#exponent);
    this.#absorb(other.#cells, other.#exponent);
    this.#fit();
  }

  cells(): GridCell[] {
    const sorted = this.#sorted();
    const size = 2 ** this.#exponent;
    return sorted.map(([x, y, weight]) => ({ value: x * size, label: y * size, size, weight: weight.value(0) }));
  }

  write(writer: ByteWriter): void {
    const sorted = this.#sorted();
    writer.integer(this.#exponent);
    writer.count(sorted.length);
    for (const [x, y, weight] of sorted) {
      const corner = new ExactSums(2);
      corner.add(0, x);
      corner.add(1, y);
      corner.write(writer);
      weight.write(writer);
    }
  }

  /** Fills an empty grid with what `write` wrote. */
  read(reader: ByteReader): void {
    this.#exponent = reader.integer();
    for (let left = reader.count(); left > 0; left--) {
      const corner = new ExactSums(2);
      corner.read(reader);
      this.#cell(corner.value(0), corner.value(1)).read(reader);
    }
  }

  #cell(x: number, y: number): ExactSums {
    let column = this.#cells.get(Math.floor(x));
    if (!column) {
      column = new Map();
      this.#cells.set(Math.floor(x), column);
    }
    let cell = column.get(Math.floor(y));
    if (!cell) {
      cell = new ExactSums(1);
      column.set(Math.floor(y), cell);
      this.#size++;
    }
    return cell;
  }

  #absorb(cells: Cells, exponent: number): void {
    const scale = 2 ** (exponent - this.#exponent);
    for (const [x, y, weight] of taken(cells)) this.#cell(x * scale, y * scale).merge(weight);
  }

  #regrid(exponent: number): void {
    const [cells, previous] = [this.#cells, this.#exponent];
    this.#cells = new Map();
    this.#size = 0;
    this.#exponent = exponent;
    this.#absorb(cells, previous);
  }

  #fit(): void {
    if (this.#size <= BUDGET) return;
    const cells = taken(this.#cells);
    let fits = COARSEST;
    for (let tooFine = this.#exponent - 1; fits - tooFine > 1; ) {
      const middle = Math.floor((fits + tooFine) / 2);
      if (fitsBudget(cells, 2 ** (this.#exponent - middle))) fits = middle;
      else tooFine = middle;
    }
    this.#regrid(fits);
  }

  #sorted(): Taken[] {
    this.#fit();
    return taken(this.#cells).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  }
}

type Taken = [x: number, y: number, weight: ExactSums];

function taken(cells: Cells): Taken[] {
  const result: Taken[] = [];
  for (const [x, column] of cells)
    for (const [y, weight] of column) if (weight.value(0) !== 0) result.push([x, y, weight]);
  return result;
}

function fitsBudget(cells: Taken[], scale: number): boolean {
  const seen = new Map<number, Set<number>>();
  let size = 0;
  for (const [x, y] of cells) {
    const column = seen.get(Math.floor(x * scale)) ?? new Set();
    seen.set(Math.floor(x * scale), column);
    size -= column.size;
    size += column.add(Math.floor(y * scale)).size;
    if (size > BUDGET) return false;
  }
  return true;
}
