import { at } from "../numeric/at.ts";
import type { ByteReader, ByteWriter } from "../numeric/bytes.ts";
import type { Cells } from "./cells.ts";
import { addBitDistance, bitDistance, COARSEST_LEVEL, coarsestLevelOf } from "./grid.ts";

const DECIMAL_SCALES = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8];
const LONGEST_STEP = 2 ** 49;

/**
 * Writes the number of cells, the level, the unit of a step, and each cell's step from the one before and its count.
 * Short decimals step by a power of ten. Other keys step by their bits, less the low bits that are 0 in all of them.
 * A step of 0 is followed by the whole key.
 */
export function writeCells(writer: ByteWriter, { level, keys, counts }: Cells): void {
  writer.count(keys.length);
  if (keys.length === 0) return;
  const digits = level === 0 ? DECIMAL_SCALES.findIndex((scale) => keys.every((key) => isWhole(key, scale))) : -1;
  const shift = keys.reduce((least, key) => Math.min(least, coarsestLevelOf(key)), COARSEST_LEVEL);
  writer.count(level);
  writer.integer(digits < 0 ? shift : -1 - digits);
  const unit = digits < 0 ? 2 ** shift : at(DECIMAL_SCALES, digits);
  let previous = 0;
  keys.forEach((key, i) => {
    const step = digits < 0 ? bitDistance(previous, key) / unit : Math.round(key * unit) - Math.round(previous * unit);
    const isShort = step !== 0 && Math.abs(step) < LONGEST_STEP;
    writer.integer(isShort ? step : 0);
    if (!isShort) writer.double(key);
    writer.count(at(counts, i));
    previous = key;
  });
}

export function readCells(reader: ByteReader): Cells {
  const keys: number[] = [];
  const counts: number[] = [];
  const size = reader.count();
  if (size === 0) return { level: 0, keys, counts };
  const level = reader.count();
  const shift = reader.integer();
  const unit = shift < 0 ? at(DECIMAL_SCALES, -1 - shift) : 2 ** shift;
  for (let key = 0; keys.length < size; ) {
    const step = reader.integer();
    if (step === 0) key = reader.double();
    else key = shift < 0 ? (Math.round(key * unit) + step) / unit : addBitDistance(key, step * unit);
    if (!Number.isFinite(key)) throw new RangeError(`a feature profile is damaged: it holds the value ${key}`);
    keys.push(key);
    counts.push(reader.count());
  }
  return { level, keys, counts };
}

function isWhole(key: number, scale: number): boolean {
  return Math.abs(key * scale) < LONGEST_STEP && Math.round(key * scale) / scale === key;
}
