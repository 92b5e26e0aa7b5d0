import { at } from "../numeric/at.ts";
import { pairCells } from "./cells.ts";
import { distributionOf } from "./distribution.ts";
import { CATEGORY_OFFSET, type FeatureProfile, VALUE_TYPES, type ValueType } from "./feature-profile.ts";
import { cellBounds } from "./grid.ts";

export const BREAK_KINDS = ["missing", "type", "stuck", "jump"] as const;
export type BreakKind = (typeof BREAK_KINDS)[number];

/** A number, a boolean or a category's hash. It is not `exact` if the histogram had grouped it with others. */
export interface ValueKey {
  type: ValueType;
  key: number;
  exact: boolean;
}

/** What is wrong with a feature. `share` is of the window, and `usualShare` is the same share of the history. */
export type Symptom = { share: number; usualShare: number } & (
  | { kind: "missing" }
  | { kind: "type"; expected: ValueType; found: ValueType }
  | { kind: "stuck"; value: ValueKey }
  | { kind: "jump"; value: ValueKey }
  | { kind: "jump"; side: "above" | "below"; edge: number; median: number; usualMedian: number }
);

export interface Measure {
  /** From 0 to 1: a share, an excess share or a distance. */
  size: number;
  /** How many rows or values it rests on. */
  rows: number;
  /** Made on demand, because nearly all windows are healthy. */
  symptom(): Symptom;
}

export type Measures = Partial<Record<BreakKind, Measure>>;

/** How a window differs from the pooled history in each way. A way that has no values to go on is left out. */
export function measureWindow(window: FeatureProfile, pool: FeatureProfile, categorical: boolean): Measures {
  const { rows } = window;
  if (rows === 0) return {};
  const missing = window.missing / rows;
  const measures: Measures = {
    missing: {
      size: missing,
      rows,
      symptom: () => ({ kind: "missing", share: missing, usualShare: pool.missing / pool.rows }),
    },
  };
  const expected = pool.type;
  if (expected === null) return measures;
  measures.type = measureType(window, pool, expected);
  const isNumeric = expected === "number" && !categorical;
  return { ...measures, ...measureValues(window, pool, isNumeric) };
}

function measureType(window: FeatureProfile, pool: FeatureProfile, expected: ValueType): Measure {
  const others = VALUE_TYPES.filter((type) => type !== expected);
  const shareIn = (profile: FeatureProfile): number => countOf(profile, others) / profile.rows;
  const symptom = (): Symptom => {
    const found = others.reduce((best, type) => (window.count(type) > window.count(best) ? type : best));
    return { kind: "type", expected, found, share: shareIn(window), usualShare: shareIn(pool) };
  };
  return { size: shareIn(window), rows: window.rows, symptom };
}

function countOf(profile: FeatureProfile, types: readonly ValueType[]): number {
  return types.reduce((sum, type) => sum + profile.count(type), 0);
}

/** One pass over the cells of the coarser grid. That can only understate a distance, so a grid raises no alert. */
function measureValues(window: FeatureProfile, pool: FeatureProfile, isNumeric: boolean): Measures {
  const types = isNumeric ? (["number"] as const) : VALUE_TYPES;
  const [rows, poolRows] = [countOf(window, types), countOf(pool, types)];
  if (rows === 0) return {};
  const top = { type: types[0] as ValueType, index: 0, share: 0, usualShare: 1 };
  const widest = { key: 0, gap: 0, below: 0, poolBelow: 0 };
  const sums = { below: 0, poolBelow: 0, variation: 0 };
  for (const type of types) {
    const cells = window.cells(type);
    pairCells(pool.cells(type), cells, (key, inPool, inWindow, peak) => {
      const usualShare = inPool / poolRows;
      // The window's own cell, because a whole hour of a counter may lie in one cell of the pool.
      const share = peak < 0 ? 0 : at(cells.counts, peak) / rows;
      if (peak >= 0 && share - usualShare > top.share - top.usualShare) {
        Object.assign(top, { type, index: peak, share, usualShare });
      }
      if (!isNumeric) {
        sums.variation += (Math.abs(inWindow / rows - usualShare) - samplingError(usualShare, rows)) / 2;
        return;
      }
      sums.below += inWindow;
      sums.poolBelow += inPool;
      const gap = Math.abs(sums.below / rows - sums.poolBelow / poolRows);
      if (gap <= widest.gap) return;
      widest.key = key;
      widest.gap = gap;
      widest.below = sums.below / rows;
      widest.poolBelow = sums.poolBelow / poolRows;
    });
  }

  const topValue = (): { value: ValueKey; share: number; usualShare: number } => {
    const { type, index, share, usualShare } = top;
    const { keys, level } = window.cells(type);
    const key = at(keys, index) - (type === "text" ? CATEGORY_OFFSET : 0);
    return { value: { type, key, exact: level === 0 || key === 0 }, share, usualShare };
  };
  return {
    stuck: { size: Math.max(top.share - top.usualShare, 0), rows, symptom: () => ({ kind: "stuck", ...topValue() }) },
    jump: isNumeric
      ? { size: widest.gap, rows, symptom: () => numericJump(window, pool, widest) }
      : { size: Math.max(sums.variation, 0), rows, symptom: () => ({ kind: "jump", ...topValue() }) },
  };
}

/**
 * About how far sampling alone puts a category's share from `share`, on average. It is taken off the total variation
 * distance, or else a quiet hour of a feature with many categories would look like a jump.
 */
function samplingError(share: number, rows: number): number {
  return Math.min(2 * share, Math.sqrt((2 * share * (1 - share)) / (Math.PI * rows)));
}

function numericJump(
  window: FeatureProfile,
  pool: FeatureProfile,
  { key, below, poolBelow }: { key: number; below: number; poolBelow: number },
): Symptom {
  const [cells, poolCells] = [window.cells("number"), pool.cells("number")];
  const [, edge] = cellBounds(key, Math.max(cells.level, poolCells.level));
  const figures = { edge, median: distributionOf(cells).decile(5), usualMedian: distributionOf(poolCells).decile(5) };
  return below > poolBelow
    ? { kind: "jump", side: "below", share: below, usualShare: poolBelow, ...figures }
    : { kind: "jump", side: "above", share: 1 - below, usualShare: 1 - poolBelow, ...figures };
}
