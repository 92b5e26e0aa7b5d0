import { ByteReader, ByteWriter } from "../numeric/bytes.ts";
import { ExactSums } from "../numeric/exact-sums.ts";
import type { CategoryNames } from "./category-names.ts";
import { readCells, writeCells } from "./cell-bytes.ts";
import type { Cells } from "./cells.ts";
import { categoryHash, type FeatureValue, featureValue } from "./feature-value.ts";
import { Histogram } from "./histogram.ts";

const FORMAT = 1;
export const VALUE_TYPES = ["number", "text", "boolean"] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

/** A category's key is its hash plus this. All keys then share an exponent, so a grid groups them by hash prefix. */
export const CATEGORY_OFFSET = 2 ** 32;
/** Numbers beyond this are divided by it and summed apart, so that no sum overflows. */
const HUGE = 2 ** 512;

/**
 * The distribution of one feature over some rows. Profiles merge in any order to the same bytes.
 *
 * Numbers and categories are each exact up to 256 distinct values. Past that, numbers are grouped with their
 * neighbours and categories by hash, in at most 512 cells. The counts, `min`, `max` and `mean` are always exact.
 */
export class FeatureProfile {
  #missing = 0;
  #min = Number.POSITIVE_INFINITY;
  #max = Number.NEGATIVE_INFINITY;
  readonly #sums = new ExactSums(2);
  readonly #values = { number: new Histogram(), text: new Histogram(), boolean: new Histogram() };

  /** Counts one row's value, read as `featureValue` reads it, and tells `names` of a category. Amortised O(1). */
  add(raw: FeatureValue | undefined, names?: CategoryNames): void {
    const value = featureValue(raw);
    if (typeof value === "number") {
      this.#values.number.add(value);
      if (value < this.#min) this.#min = value;
      if (value > this.#max) this.#max = value;
      if (Math.abs(value) < HUGE) this.#sums.add(0, value);
      else this.#sums.add(1, value / HUGE);
    } else if (typeof value === "string") {
      const hash = categoryHash(value);
      this.#values.text.add(CATEGORY_OFFSET + hash);
      names?.see(hash, value);
    } else if (value === null) this.#missing++;
    else this.#values.boolean.add(value ? 1 : 0);
  }

  /** Counts one row's category, given its `categoryHash`. */
  addCategory(hash: number): void {
    this.#values.text.add(CATEGORY_OFFSET + hash);
  }

  /** Counts rows that did not mention the feature. */
  addMissing(rows: number): void {
    if (!Number.isSafeInteger(rows) || rows < 0) throw new RangeError(`rows must be a count, got ${rows}`);
    this.#missing += rows;
  }

  merge(other: FeatureProfile): void {
    this.#missing += other.#missing;
    this.#min = Math.min(this.#min, other.#min);
    this.#max = Math.max(this.#max, other.#max);
    this.#sums.merge(other.#sums);
    for (const type of VALUE_TYPES) this.#values[type].merge(other.cells(type));
  }

  /** A new profile of all their rows. */
  static merged(profiles: Iterable<FeatureProfile>): FeatureProfile {
    const sum = new FeatureProfile();
    for (const profile of profiles) sum.merge(profile);
    return sum;
  }

  get rows(): number {
    const { number, text, boolean } = this.#values;
    return this.#missing + number.total + text.total + boolean.total;
  }

  get missing(): number {
    return this.#missing;
  }

  count(type: ValueType): number {
    return this.#values[type].total;
  }

  /** The commonest type, or null if every value is missing. */
  get type(): ValueType | null {
    const type = VALUE_TYPES.reduce((best, next) => (this.count(next) > this.count(best) ? next : best));
    return this.count(type) > 0 ? type : null;
  }

  /** Of the numbers, as are `max` and `mean`. */
  get min(): number | null {
    return this.count("number") > 0 ? this.#min : null;
  }

  get max(): number | null {
    return this.count("number") > 0 ? this.#max : null;
  }

  get mean(): number | null {
    const count = this.count("number");
    if (count === 0) return null;
    const mean = this.#sums.value(0) / count + (this.#sums.value(1) / count) * HUGE;
    return Math.min(Math.max(mean, this.#min), this.#max);
  }

  /** The histogram of one type. False is 0 and true is 1. */
  cells(type: ValueType): Cells {
    return this.#values[type].cells();
  }

  encode(): Uint8Array {
    const writer = new ByteWriter();
    writer.count(FORMAT);
    writer.count(this.#missing);
    for (const type of VALUE_TYPES) writeCells(writer, this.cells(type));
    if (this.count("number") > 0) {
      writer.double(this.#min);
      writer.double(this.#max);
      this.#sums.write(writer);
    }
    return writer.finish();
  }

  /** Throws a RangeError if the bytes are cut short or of another format. */
  static decode(bytes: Uint8Array): FeatureProfile {
    const reader = new ByteReader(bytes);
    const format = reader.count();
    if (format !== FORMAT) throw new RangeError(`feature profile: expected format ${FORMAT}, got ${format}`);
    const profile = new FeatureProfile();
    profile.#missing = reader.count();
    for (const type of VALUE_TYPES) profile.#values[type].merge(readCells(reader));
    if (profile.count("number") > 0) {
      profile.#min = reader.double();
      profile.#max = reader.double();
      profile.#sums.read(reader);
    }
    return profile;
  }
}
