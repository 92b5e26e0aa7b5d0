import type { ModelSettings } from "@rocwatch/config";
import type { SentFeatures } from "@rocwatch/events";
import { CategoryNames, FeatureProfile } from "@rocwatch/metrics/internal";
import { FeatureReader } from "../features/feature-reader.ts";
import { ProfileSet } from "../features/profile-set.ts";
import { addSampleValue, toCategoryHash } from "../features/sample-value.ts";
import { featureSettings } from "../features/settings.ts";
import type { KnownFeature } from "../features/source.ts";

export const NO_RECORD = -1;
const PAGE_BITS = 12;
const PAGE_MASK = 2 ** PAGE_BITS - 1;

/** Where the features of some rows are. A value that `own` lacks is looked for in `apart`. */
export interface Records {
  own: Int32Array;
  apart?: Int32Array;
}

/** A page is made when its first value is set, so a feature that few records have takes little memory. */
type Pages = (Float64Array | undefined)[];

const valueIn = (pages: Pages, record: number): number =>
  record === NO_RECORD ? Number.NaN : (pages[record >>> PAGE_BITS]?.[record & PAGE_MASK] ?? Number.NaN);

function valueOfRow(pages: Pages, { own, apart }: Records, row: number): number {
  const value = valueIn(pages, own[row] ?? NO_RECORD);
  return apart && Number.isNaN(value) ? valueIn(pages, apart[row] ?? NO_RECORD) : value;
}

function newPage(pages: Pages, index: number): Float64Array {
  const page = new Float64Array(PAGE_MASK + 1).fill(Number.NaN);
  pages[index] = page;
  return page;
}

/**
 * The features of files, in columns of 8 bytes a value. A record holds one event's features. A category is held as its
 * hash, so ids and free text cost no more than numbers.
 */
export class FeatureTable {
  /** How many events had features that were left out, in whole or in part. */
  leftOut = 0;
  /** The number of records. */
  size = 0;
  /** Undefined under `features: false`, where the table stays empty. */
  readonly #reader: FeatureReader | undefined;
  readonly #features: KnownFeature[] = [];
  #columns: Pages[] = [];
  #eventsRead = 0;

  constructor(settings: ModelSettings) {
    const own = featureSettings(settings);
    this.#reader = own && new FeatureReader([], own);
  }

  get features(): KnownFeature[] {
    this.#collectNames();
    return this.#features;
  }

  /** Returns the new record, or `NO_RECORD` if `sent` cannot hold features. */
  add(sent: SentFeatures): number {
    return this.fill(this.size, sent) === undefined ? NO_RECORD : this.size++;
  }

  /** Sets the values that a record lacks, and returns how many those were. Undefined if `sent` cannot hold features. */
  fill(record: number, sent: SentFeatures): number | undefined {
    if (!this.#reader) return undefined;
    const { values, isPartial } = this.#reader.read(sent, null);
    if (isPartial) this.leftOut++;
    if (!values) return undefined;
    if ((++this.#eventsRead & PAGE_MASK) === 0) this.#collectNames();
    const [columns, index, offset] = [this.#columns, record >>> PAGE_BITS, record & PAGE_MASK];
    while (columns.length < values.length) columns.push([]);
    let filled = 0;
    for (let position = 0; position < values.length; position++) {
      const value = values[position] as number;
      if (Number.isNaN(value)) continue;
      const pages = columns[position] ?? [];
      const page = pages[index] ?? newPage(pages, index);
      if (record < this.size && !Number.isNaN(page[offset])) continue;
      page[offset] = value;
      filled++;
    }
    return filled;
  }

  /** Drops the records. The features keep their positions and names, so what is added next can be compared with them. */
  clear(): void {
    this.#columns = [];
    this.size = 0;
  }

  profiles(records: Records): ProfileSet {
    const set = new ProfileSet();
    set.rows = records.own.length;
    if (set.rows === 0) return set;
    for (const { name, position } of this.features) {
      const [profile, pages] = [new FeatureProfile(), this.#columns[position] ?? []];
      for (let row = 0; row < set.rows; row++) addSampleValue(profile, valueOfRow(pages, records, row));
      set.add(name, profile);
    }
    return set;
  }

  /** Each row's values, as a `SampledRow` holds them. */
  values(records: Records): Float64Array[] {
    const [rows, width] = [records.own.length, this.#columns.length];
    const all = new Float64Array(rows * width);
    for (const [position, pages] of this.#columns.entries())
      for (let row = 0; row < rows; row++) all[row * width + position] = valueOfRow(pages, records, row);
    return Array.from({ length: rows }, (_, row) => all.subarray(row * width, (row + 1) * width));
  }

  /** The reader remembers every text that it sees, so they are moved regularly to `CategoryNames`, which is bounded. */
  #collectNames(): void {
    if (!this.#reader) return;
    const { names, sightings, settings } = this.#reader;
    for (const name of names.slice(this.#features.length)) {
      const [position, categorical] = [this.#features.length, settings.categorical.has(name)];
      this.#features.push({ name, position, categorical, names: new CategoryNames() });
    }
    for (const [position, texts] of sightings.splice(0).entries())
      for (const [text, { value, count }] of texts ?? [])
        this.#features[position]?.names.see(toCategoryHash(value), text, count);
  }
}
