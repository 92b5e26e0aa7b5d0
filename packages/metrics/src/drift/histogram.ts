import { addCells, type Cells, NO_CELLS } from "./cells.ts";
import { cellKey, hashKey } from "./grid.ts";

const FIRST_SLOTS = 32;
/** Half of these are more than a histogram keeps, so the table stops filling once the grid has settled. */
const MOST_SLOTS = 2048;
const NO_SLOTS = new Float64Array(0);

/** Counts of finite numbers: exact up to 256 distinct values, and then in at most 512 cells of a nested grid. */
export class Histogram {
  /** Never changed in place, so histograms can share it. */
  #cells = NO_CELLS;
  #total = 0;
  /** A hash table of the additions not sorted in yet. Each slot is a key and its count, and a count of 0 is free. */
  #pending = NO_SLOTS;
  #pendingKeys = 0;

  get total(): number {
    return this.#total;
  }

  /** Amortised O(1). */
  add(value: number): void {
    if (4 * this.#pendingKeys >= this.#pending.length) this.#makeRoom();
    const table = this.#pending;
    const key = cellKey(value, this.#cells.level);
    const slot = findSlot(table, key);
    const count = table[slot + 1] ?? 0;
    if (count === 0) {
      table[slot] = key;
      this.#pendingKeys++;
    }
    table[slot + 1] = count + 1;
    this.#total++;
  }

  /** O(cells). */
  merge(other: Cells): void {
    if (other.keys.length === 0) return;
    this.#cells = this.#total === 0 ? other : addCells(this.cells(), other);
    for (const count of other.counts) this.#total += count;
  }

  cells(): Cells {
    if (this.#pendingKeys === 0) return this.#cells;
    const table = this.#pending;
    const sorted = new Float64Array(this.#pendingKeys);
    for (let slot = 0, i = 0; slot < table.length; slot += 2) if (table[slot + 1]) sorted[i++] = table[slot] ?? 0;
    const keys: number[] = [];
    const counts: number[] = [];
    for (const key of sorted.sort()) {
      keys.push(key);
      counts.push(table[findSlot(table, key) + 1] ?? 0);
    }
    this.#cells = addCells(this.#cells, { level: this.#cells.level, keys, counts });
    this.#pending = NO_SLOTS;
    this.#pendingKeys = 0;
    return this.#cells;
  }

  #makeRoom(): void {
    const old = this.#pending;
    const slots = Math.max(FIRST_SLOTS, Math.min(2 * old.length, MOST_SLOTS));
    const table = new Float64Array(2 * slots);
    if (table.length === old.length) this.cells();
    else {
      for (let from = 0; from < old.length; from += 2) {
        if (!old[from + 1]) continue;
        const to = findSlot(table, old[from] ?? 0);
        table[to] = old[from] ?? 0;
        table[to + 1] = old[from + 1] ?? 0;
      }
    }
    this.#pending = table;
  }
}

/** Where `key` is, or else the free slot where it belongs, by linear probing. */
function findSlot(table: Float64Array, key: number): number {
  const mask = table.length - 2;
  let slot = (hashKey(key) >>> 20) & mask;
  while (table[slot + 1] !== 0 && table[slot] !== key) slot = (slot + 2) & mask;
  return slot;
}
