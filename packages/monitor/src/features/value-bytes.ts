// One row's feature values as bytes. Part of the store format.
import type { ByteReader, ByteWriter } from "@rocwatch/metrics/internal";
import { fromCategoryHash, isCategory, toCategoryHash } from "./sample-value.ts";

/** Each value begins with a tag. The tags from `DECIMAL` up give the number of decimal places. */
const [MISSING, DOUBLE, CATEGORY, DECIMAL] = [0, 1, 2, 3];
const SCALES = [1, 10, 100, 1e3, 1e4, 1e5, 1e6];
const LARGEST_DECIMAL = 2 ** 28;

/** It is lossless, and most real values take 2 to 5 bytes. */
export function writeValues(writer: ByteWriter, values: readonly number[]): void {
  writer.count(values.length);
  for (const value of values) {
    if (Number.isNaN(value)) writer.count(MISSING);
    else if (isCategory(value)) {
      writer.count(CATEGORY);
      writer.count(toCategoryHash(value));
    } else writeNumber(writer, value);
  }
}

function writeNumber(writer: ByteWriter, value: number): void {
  for (let places = 0; places < SCALES.length && Math.abs(value) < LARGEST_DECIMAL; places++) {
    const scale = SCALES[places] ?? 1;
    const scaled = Math.round(value * scale);
    if (scaled / scale !== value) continue;
    writer.count(DECIMAL + places);
    writer.integer(scaled);
    return;
  }
  writer.count(DOUBLE);
  writer.double(value);
}

export function readValues(reader: ByteReader): number[] {
  const values: number[] = [];
  for (let left = reader.count(); left > 0; left--) {
    const tag = reader.count();
    if (tag >= DECIMAL) values.push(reader.integer() / (SCALES[tag - DECIMAL] ?? 1));
    else if (tag === CATEGORY) values.push(fromCategoryHash(reader.count()));
    else values.push(tag === DOUBLE ? reader.double() : Number.NaN);
  }
  return values;
}
