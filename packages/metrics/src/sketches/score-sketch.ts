import { at } from "../numeric/at.ts";
import type { ByteReader, ByteWriter } from "../numeric/bytes.ts";
import { ExactSums } from "../numeric/exact-sums.ts";
import { fromAxis, toAxis } from "./score-axis.ts";
import { countBelow, type ScoreBins } from "./score-bins.ts";

/** Level k is a grid of 2^k cells per unit of the score axis. Above the finest grid, keys are the scores themselves. */
const FINEST = 44;
const EXACT = FINEST + 1;
/** Unlabelled weight is kept by its decision, so that it can be read as having been right. */
export const COLUMN = { positive: 0, negative: 1, decidedPositive: 2, decidedNegative: 3 } as const;
const COLUMNS = 4;
const FLUSH_AT = 16_384 * 3;

/** Ascending distinct keys, each with a weight per column. `weights` may have spare slots at its end. */
interface Table {
  level: number;
  keys: Float64Array;
  weights: ExactSums;
}

const EMPTY: Table = { level: EXACT, keys: new Float64Array(0), weights: new ExactSums(0) };

/**
 * Positive, negative and unlabelled weight by score, in at most `budget` bins.
 *
 * It is exact until it has seen more distinct scores than that. They then go on a grid, which halves until they fit.
 * Grids nest, so merging loses nothing more, and the result does not depend on order. A negative weight removes an
 * earlier one, though a grid never becomes finer again.
 */
export class ScoreSketch {
  readonly #budget: number;
  /** Never changed in place, so sketches can share one. */
  #table = EMPTY;
  /** Score, column and weight of each addition not sorted in yet. */
  #pending: number[] = [];

  /** `budget` is at least 64, the number of cells in the coarsest grid. With Infinity it stays exact. */
  constructor(budget: number) {
    this.#budget = budget;
  }

  /** Amortised O(log budget). */
  add(score: number, label: boolean | null, weight: number, decision = false): void {
    if (weight === 0) return;
    // Adding 0 turns -0 into 0, which is the same score.
    this.#pending.push(
      score + 0,
      (label === null ? COLUMN.decidedPositive : COLUMN.positive) + ((label ?? decision) ? 0 : 1),
      weight,
    );
    if (this.#pending.length >= Math.max(FLUSH_AT, 3 * this.#table.keys.length)) this.#flushed();
  }

  /** O(budget). */
  merge(other: ScoreSketch): void {
    this.#absorb(other.#flushed());
  }

  /** Adds `other` with each of its columns moved to `targets[column]`, and that weighted by `factors[target]`. */
  mergeMoved(other: ScoreSketch, targets: readonly number[], factors: readonly number[] = []): void {
    const { level, keys, weights: source } = other.#flushed();
    const weights = new ExactSums(COLUMNS * keys.length);
    targets.forEach((target, column) => {
      const factor = factors[target] ?? 1;
      for (let slot = 0; slot < COLUMNS * keys.length; slot += COLUMNS)
        weights.add(slot + target, factor * source.value(slot + column));
    });
    this.#absorb({ level, keys, weights });
  }

  get isEmpty(): boolean {
    return this.#flushed().keys.length === 0;
  }

  bins(): ScoreBins {
    const { level, keys, weights } = this.#flushed();
    const column = (): Float64Array => new Float64Array(keys.length);
    const bins = {
      scores: column(),
      positive: column(),
      negative: column(),
      unlabelled: column(),
      exact: level === EXACT,
    };
    const width = 2 ** -level;
    for (let bin = 0, slot = 0; bin < keys.length; bin++, slot += COLUMNS) {
      bins.scores[bin] = bins.exact ? (keys[bin] ?? 0) : fromAxis((keys[bin] ?? 0) * width);
      bins.positive[bin] = weights.value(slot + COLUMN.positive);
      bins.negative[bin] = weights.value(slot + COLUMN.negative);
      bins.unlabelled[bin] =
        weights.value(slot + COLUMN.decidedPositive) + weights.value(slot + COLUMN.decidedNegative);
    }
    return bins;
  }

  write(writer: ByteWriter): void {
    const { level, keys, weights } = this.#flushed();
    writer.count(level);
    writer.count(keys.length);
    let previous = 0;
    for (const key of keys) {
      if (level === EXACT) writer.double(key);
      else writer.integer(key - previous);
      previous = key;
    }
    weights.write(writer, COLUMNS * keys.length);
  }

  /** Merges in what `write` wrote. */
  read(reader: ByteReader): void {
    const level = reader.count();
    const keys = new Float64Array(reader.count());
    for (let bin = 0, key = 0; bin < keys.length; bin++) {
      key = level === EXACT ? reader.double() : key + reader.integer();
      keys[bin] = key;
    }
    const weights = new ExactSums(COLUMNS * keys.length);
    weights.read(reader);
    this.#absorb({ level, keys, weights });
  }

  #flushed(): Table {
    if (this.#pending.length > 0) {
      const added = tabulate(this.#pending, this.#table.level);
      this.#pending = [];
      this.#absorb(combine(added, EMPTY, added.level));
    }
    return this.#table;
  }

  #absorb(other: Table): void {
    if (other === EMPTY) return;
    const level = Math.min(this.#table.level, other.level);
    const merged = this.#table === EMPTY ? other : combine(this.#table, other, level);
    this.#table = merged.keys.length > this.#budget ? coarsen(merged, this.#budget) : merged;
  }
}

/** Keys of level `from` as keys of the same or a coarser level `to`. Neighbours may become equal. */
function rekey(keys: Float64Array, from: number, to: number): Float64Array {
  if (from === to) return keys;
  const scale = 2 ** (from === EXACT ? to : to - from);
  const result = new Float64Array(keys.length);
  for (let i = 0; i < keys.length; i++) {
    result[i] = Math.floor((from === EXACT ? toAxis(at(keys, i)) : at(keys, i)) * scale);
  }
  return result;
}

function distinct(sorted: Float64Array): Float64Array {
  let size = 0;
  for (const key of sorted) if (size === 0 || key !== sorted[size - 1]) sorted[size++] = key;
  return sorted.subarray(0, size);
}

function tabulate(additions: number[], level: number): Table {
  const scores = new Float64Array(additions.length / 3).map((_, i) => at(additions, 3 * i));
  const unsorted = rekey(scores, EXACT, level);
  const keys = distinct(unsorted.toSorted());
  const weights = new ExactSums(COLUMNS * keys.length);
  for (let i = 0; i < unsorted.length; i++) {
    weights.add(COLUMNS * countBelow(keys, at(unsorted, i)) + at(additions, 3 * i + 1), at(additions, 3 * i + 2));
  }
  return { level, keys, weights };
}

/** Both tables on one level, without the bins whose weights have cancelled. */
function combine(a: Table, b: Table, level: number): Table {
  const aKeys = rekey(a.keys, a.level, level);
  const bKeys = rekey(b.keys, b.level, level);
  const keys = new Float64Array(aKeys.length + bKeys.length);
  const weights = new ExactSums(COLUMNS * keys.length);
  let size = 0;
  for (let i = 0, j = 0; i < aKeys.length || j < bKeys.length; ) {
    // Reading past the end of a typed array would take this loop off the optimised path.
    const isA = j === bKeys.length || (i < aKeys.length && (aKeys[i] ?? 0) <= (bKeys[j] ?? 0));
    const key = (isA ? aKeys[i] : bKeys[j]) ?? 0;
    const slot = COLUMNS * size;
    // `<=` and not `===`: rounding in the transform could put the neighbour of a cell's edge one cell back.
    for (; i < aKeys.length && (aKeys[i] ?? 0) <= key; i++) weights.addRun(slot, a.weights, COLUMNS * i, COLUMNS);
    for (; j < bKeys.length && (bKeys[j] ?? 0) <= key; j++) weights.addRun(slot, b.weights, COLUMNS * j, COLUMNS);
    if (!weights.isZero(slot, COLUMNS)) keys[size++] = key;
  }
  return { level, keys: keys.subarray(0, size), weights };
}

/** The table on the finest grid that fits the budget. */
function coarsen(table: Table, budget: number): Table {
  const level = Math.min(table.level, FINEST);
  const keys = rekey(table.keys, table.level, level);
  let fits = 0;
  for (let tooFine = level + 1; tooFine - fits > 1; ) {
    const middle = (fits + tooFine) >>> 1;
    if (countCells(keys, 2 ** (middle - level)) <= budget) fits = middle;
    else tooFine = middle;
  }
  return combine({ level, keys, weights: table.weights }, EMPTY, fits);
}

function countCells(keys: Float64Array, scale: number): number {
  let cells = 0;
  let previous = Number.NaN;
  for (let i = 0; i < keys.length; i++) {
    const cell = Math.floor(at(keys, i) * scale);
    if (cell !== previous) cells++;
    previous = cell;
  }
  return cells;
}
