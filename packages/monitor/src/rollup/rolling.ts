import { createSummary, type Summary, type Task } from "@rocwatch/metrics";
import type { RangeSummary } from "./range-summary.ts";

const BLOCK = 64;

type Part = { summary(target: Summary): Summary };

const asPart = (own: Summary): Part => ({
  summary(target) {
    target.merge(own);
    return target;
  },
});

function merged(task: Task, ...parts: Summary[]): Summary {
  const whole = createSummary(task);
  for (const part of parts) whole.merge(part);
  return whole;
}

/** The merge of each piece with all that follow it, first piece first. Only one block's are in memory at a time. */
function* suffixes(task: Task, pieces: readonly Part[]): Generator<Summary, undefined> {
  const afterBlock = [createSummary(task)];
  for (let start = Math.floor((pieces.length - 1) / BLOCK) * BLOCK; start > 0; start -= BLOCK) {
    const rest = merged(task, ...afterBlock.slice(-1));
    for (const piece of pieces.slice(start, start + BLOCK)) piece.summary(rest);
    afterBlock.push(rest);
  }
  for (let start = 0; start < pieces.length; start += BLOCK) {
    const block = afterBlock.splice(-1);
    for (const piece of pieces.slice(start, start + BLOCK).reverse())
      block.push(piece.summary(merged(task, ...block.slice(-1))));
    yield* block.slice(1).reverse();
  }
}

/**
 * A window that moves forward over pieces, at a few merges a step however long it is.
 * Nothing is ever subtracted, as that would leave the sketch coarser than the window's own scores need.
 */
export class RollingWindow {
  readonly #task: Task;
  readonly #pieces: readonly RangeSummary[];
  /** The window is `#older`, the pieces from `#start` to `#pivot`, with `#newer`, those from there to `#end`. */
  #start = 0;
  #pivot = 0;
  #end = 0;
  #older: Summary | undefined;
  #newer: Summary;
  /** The first pieces of `#newer`, which are needed again when they become the older ones. */
  readonly #decoded = new Map<RangeSummary, Part>();
  #suffixes: Iterator<Summary, undefined> | undefined;

  constructor(task: Task, pieces: readonly RangeSummary[]) {
    this.#task = task;
    this.#pieces = pieces;
    this.#newer = createSummary(task);
  }

  /** The merge of the pieces from `start` up to `end`. Neither may go back from one call to the next. */
  moveTo(start: number, end: number): Summary {
    if (start >= this.#pivot) {
      const parts = this.#pieces.slice(start, end).map((piece) => this.#decoded.get(piece) ?? piece);
      this.#decoded.clear();
      this.#suffixes = suffixes(this.#task, parts);
      this.#older = this.#suffixes.next().value;
      this.#newer = createSummary(this.#task);
      [this.#start, this.#pivot, this.#end] = [start, end, end];
    }
    for (; this.#start < start; this.#start++) this.#older = this.#suffixes?.next().value;
    for (const piece of this.#pieces.slice(this.#end, end)) {
      const own = piece.summary();
      this.#newer.merge(own);
      if (this.#decoded.size < BLOCK) this.#decoded.set(piece, asPart(own));
    }
    this.#end = end;
    return merged(this.#task, this.#older ?? createSummary(this.#task), this.#newer);
  }
}
