import { isCategory } from "../features/sample-value.ts";
import type { KnownFeature } from "../features/source.ts";

const LEAST_VALUES = 100;
const DISTINCT_TEXTS = 0.9;
/** Whole numbers that never repeat, where chance alone would give this many repeats, were handed out one by one. */
const EXPECTED_REPEATS = 10;

/**
 * Whether a feature tells rows apart and says nothing of them, as an id, a row number, a timestamp or free text does.
 * `rows` are a file's first.
 */
export function isIdentifier({ position }: KnownFeature, rows: readonly Float64Array[]): boolean {
  const values = rows.map((row) => row[position] ?? Number.NaN).filter((value) => !Number.isNaN(value));
  if (values.length < LEAST_VALUES) return false;
  const distinct = new Set(values).size;
  if (values.filter(isCategory).length > values.length / 2) return distinct > DISTINCT_TEXTS * values.length;
  if (distinct < values.length || !values.every(Number.isInteger)) return false;
  const range = Math.max(...values) - Math.min(...values);
  const isRising = values.every((value, i) => i === 0 || value > (values[i - 1] ?? value));
  return isRising || values.length ** 2 / (2 * range) > EXPECTED_REPEATS;
}
