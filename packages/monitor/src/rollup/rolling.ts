import type { RangeSummary } from "./range-summary.ts";
import type { Mergeable, SummaryKind } from "./summary-kind.ts";

/** How many decoded summaries are held in memory at a time. */
const BLOCK = 64;

type Part<S> = { summary(target: S): S };

const asPart = <S extends Mergeable<S>>(decoded: S): Part<S> => ({
  summary(target) {
    target.merge(decoded);
    return target;
  },
});

function merged<S extends Mergeable<S>>(kind: SummaryKind<S>, ...summaries: S[]): S {
  const whole = kind.create();
  for (const summary of summaries) whole.merge(summary);
  return whole;
}

/** Yields each part merged with all that follow it, starting with the first. They are computed a block at a time. */
function* suffixes<S extends Mergeable<S>>(kind: SummaryKind<S>, parts: readonly Part<S>[]): Generator<S, undefined> {
  const afterBlock = [kind.create()];
  for (let start = Math.floor((parts.length - 1) / BLOCK) * BLOCK; start > 0; start -= BLOCK) {
    const rest = merged(kind, ...afterBlock.slice(-1));
    for (const part of parts.slice(start, start + BLOCK)) part.summary(rest);
    afterBlock.push(rest);
  }
  for (let start = 0; start < parts.length; start += BLOCK) {
    const block = afterBlock.splice(-1);
    for (const part of parts.slice(start, start + BLOCK).reverse())
      block.push(part.summary(merged(kind, ...block.slice(-1))));
    yield* block.slice(1).reverse();
  }
}

/**
 * A sliding window over ranges, by the two-stacks algorithm: a step costs a few merges, however long the window is.
 * It never subtracts, because that would leave the sketch coarser than the window's own scores need.
 */
export class RollingWindow<S extends Mergeable<S>> {
  readonly #kind: SummaryKind<S>;
  readonly #ranges: readonly RangeSummary<S>[];
  /** The window is `#older` (the ranges from `#start` to `#pivot`) merged with `#newer` (from `#pivot` to `#end`). */
  #start = 0;
  #pivot = 0;
  #end = 0;
  #older: S | undefined;
  #newer: S;
  /** The first ranges of `#newer`, which are needed again when they become the older ones. */
  readonly #decoded = new Map<RangeSummary<S>, Part<S>>();
  #suffixes: Iterator<S, undefined> | undefined;

  constructor(kind: SummaryKind<S>, ranges: readonly RangeSummary<S>[]) {
    this.#kind = kind;
    this.#ranges = ranges;
    this.#newer = kind.create();
  }

  /** The merge of the ranges from `start` up to `end`. Neither may decrease from one call to the next. */
  moveTo(start: number, end: number): S {
    if (start >= this.#pivot) {
      const parts = this.#ranges.slice(start, end).map((range) => this.#decoded.get(range) ?? range);
      this.#decoded.clear();
      this.#suffixes = suffixes(this.#kind, parts);
      this.#older = this.#suffixes.next().value;
      this.#newer = this.#kind.create();
      [this.#start, this.#pivot, this.#end] = [start, end, end];
    }
    for (; this.#start < start; this.#start++) this.#older = this.#suffixes?.next().value;
    for (const range of this.#ranges.slice(this.#end, end)) {
      const summary = range.summary();
      this.#newer.merge(summary);
      if (this.#decoded.size < BLOCK) this.#decoded.set(range, asPart(summary));
    }
    this.#end = end;
    return merged(this.#kind, this.#older ?? this.#kind.create(), this.#newer);
  }
}
