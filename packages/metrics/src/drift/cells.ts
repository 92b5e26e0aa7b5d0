import { at } from "../numeric/at.ts";
import { COARSEST_LEVEL, cellKey } from "./grid.ts";

/** The occupied cells of one grid, in ascending order. At level 0 the keys are the values themselves. */
export interface Cells {
  readonly level: number;
  readonly keys: readonly number[];
  readonly counts: readonly number[];
}

export const NO_CELLS: Cells = { level: 0, keys: [], counts: [] };
const EXACT_VALUES = 256;

/**
 * Visits in order each cell of the coarser grid that `a` or `b` occupies, with both counts. `peak` is the index of the
 * fullest of `b`'s own cells within it, or -1.
 */
export function pairCells(
  a: Cells,
  b: Cells,
  visit: (key: number, inA: number, inB: number, peak: number) => void,
): void {
  const level = Math.max(a.level, b.level);
  let i = 0;
  let j = 0;
  let aKey = keyAt(a, 0, level);
  let bKey = keyAt(b, 0, level);
  while (i < a.keys.length || j < b.keys.length) {
    const key = Math.min(aKey, bKey);
    let inA = 0;
    let inB = 0;
    let peak = -1;
    for (; aKey === key; aKey = keyAt(a, ++i, level)) inA += a.counts[i] ?? 0;
    for (; bKey === key; bKey = keyAt(b, ++j, level)) {
      const count = b.counts[j] ?? 0;
      inB += count;
      if (peak < 0 || count > (b.counts[peak] ?? 0)) peak = j;
    }
    visit(key, inA, inB, peak);
  }
}

function keyAt(cells: Cells, index: number, level: number): number {
  if (index >= cells.keys.length) return Number.POSITIVE_INFINITY;
  const key = cells.keys[index] ?? 0;
  return cells.level === level ? key : cellKey(key, level);
}

/**
 * The sum of two histograms, on the finest grid whose next coarser grid has at most 256 occupied cells. So 256 values
 * stay exact, there are never over 512 cells, and cells lie close enough to be stored in about two bytes each.
 * The level depends only on the set of values, and never on the order in which they were added.
 */
export function addCells(a: Cells, b: Cells): Cells {
  const sum = combine(a, b);
  if (sum.keys.length <= EXACT_VALUES || fits(sum, sum.level)) return sum;
  let level = COARSEST_LEVEL;
  for (let tooFine = sum.level; level - tooFine > 1; ) {
    const middle = (tooFine + level) >>> 1;
    if (fits(sum, middle)) level = middle;
    else tooFine = middle;
  }
  return combine(sum, { ...NO_CELLS, level });
}

function combine(a: Cells, b: Cells): Cells {
  const keys: number[] = [];
  const counts: number[] = [];
  pairCells(a, b, (key, inA, inB) => {
    keys.push(key);
    counts.push(inA + inB);
  });
  return { level: Math.max(a.level, b.level), keys, counts };
}

function fits({ keys }: Cells, level: number): boolean {
  let occupied = 0;
  let previous = Number.NaN;
  for (let i = 0; i < keys.length && occupied <= EXACT_VALUES; i++) {
    const key = cellKey(at(keys, i), level + 1);
    if (key !== previous) occupied++;
    previous = key;
  }
  return occupied <= EXACT_VALUES;
}
