import type { ModelSettings } from "@rocwatch/config";
import { FEATURE_LIMITS, forEachFeature, isFeatureName, type RawScalar, type SentFeatures } from "@rocwatch/events";
import { CategoryNames, categoryHash, FeatureProfile, featureValue } from "@rocwatch/metrics/internal";
import { ProfileSet } from "../features/profile-set.ts";
import { fromCategoryHash, isCategory, sampleValue, toCategoryHash } from "../features/sample-value.ts";
import { type FeatureSettings, featureSettings, isIgnored } from "../features/settings.ts";
import type { KnownFeature } from "../features/source.ts";

export const NO_RECORD = -1;
const PAGE_BITS = 12;
const PAGE_MASK = 2 ** PAGE_BITS - 1;
const [TRUE, FALSE] = [sampleValue(true), sampleValue(false)];

/** Where the features of some rows are. A value that `own` lacks is looked for in `apart`. */
export interface Records {
  own: Int32Array;
  apart?: Int32Array;
}

/** A page is made when its first value is set, so a feature that few records have takes little memory. */
type Pages = (Float64Array | undefined)[];

const valueIn = (pages: Pages, record: number): number =>
  record === NO_RECORD ? Number.NaN : (pages[record >>> PAGE_BITS]?.[record & PAGE_MASK] ?? Number.NaN);

/**
 * The features of files, in columns of 8 bytes a value. A record holds one event's features. A category is held as its
 * hash, so ids and free text cost no more than numbers.
 */
export class FeatureTable {
  readonly features: KnownFeature[] = [];
  /** How many events had features that were left out, in whole or in part. */
  leftOut = 0;
  /** The number of records. */
  size = 0;
  /** Undefined under `features: false`, where the table stays empty. */
  readonly #settings: FeatureSettings | undefined;
  readonly #byName = new Map<string, KnownFeature>();
  #columns: Pages[] = [];
  /** The state of `fill`, kept here so that no closure is made for each event. */
  readonly #filling = { record: 0, visited: 0, isWhole: true, isChanged: false };
  /** The features of the last event, in order. The next event nearly always has the same. */
  readonly #lastOrder: (KnownFeature | undefined)[] = [];

  constructor(settings: ModelSettings) {
    this.#settings = featureSettings(settings);
  }

  /** Returns the new record, or `NO_RECORD` if nothing in `sent` is a feature. */
  add(sent: SentFeatures): number {
    this.fill(this.size, sent);
    return this.#filling.visited > 0 ? this.size++ : NO_RECORD;
  }

  /** Sets the values that a record lacks. False if there were none. */
  fill(record: number, sent: SentFeatures): boolean {
    const filling = this.#filling;
    filling.record = record;
    filling.visited = 0;
    filling.isWhole = true;
    filling.isChanged = false;
    if (this.#settings && !(forEachFeature(sent, this.#settings, this.#visit) && filling.isWhole)) this.leftOut++;
    return filling.isChanged;
  }

  /** Drops the records. The features keep their positions and names, so what is added next can be compared with them. */
  clear(): void {
    this.#columns = this.features.map(() => []);
    this.size = 0;
    this.leftOut = 0;
  }

  profiles({ own, apart }: Records): ProfileSet {
    const set = new ProfileSet();
    set.rows = own.length;
    if (own.length === 0) return set;
    for (const { name, position } of this.features) {
      const [profile, pages] = [new FeatureProfile(), this.#columns[position] ?? []];
      for (let i = 0; i < own.length; i++) {
        let value = valueIn(pages, own[i] ?? NO_RECORD);
        if (apart && Number.isNaN(value)) value = valueIn(pages, apart[i] ?? NO_RECORD);
        if (!isCategory(value)) profile.add(value);
        else if (value === TRUE || value === FALSE) profile.add(value === TRUE);
        else profile.addCategory(toCategoryHash(value));
      }
      set.add(name, profile);
    }
    return set;
  }

  /** Each row's values, as a `SampledRow` holds them. */
  values({ own, apart }: Records): Float64Array[] {
    const width = this.#columns.length;
    const all = new Float64Array(own.length * width);
    for (const [position, pages] of this.#columns.entries()) {
      for (let i = 0; i < own.length; i++) {
        const value = valueIn(pages, own[i] ?? NO_RECORD);
        all[i * width + position] = Number.isNaN(value) ? valueIn(pages, apart?.[i] ?? NO_RECORD) : value;
      }
    }
    return Array.from(own, (_, i) => all.subarray(i * width, (i + 1) * width));
  }

  readonly #visit = (name: string, sent: RawScalar | null): void => {
    const filling = this.#filling;
    const expected = this.#lastOrder[filling.visited];
    const feature = expected?.name === name ? expected : this.#admit(name);
    if (!feature) return;
    this.#lastOrder[filling.visited++] = feature;
    const value = featureValue(sent);
    if (value === null) return;
    const pages = this.#columns[feature.position] ?? [];
    const [index, offset] = [filling.record >>> PAGE_BITS, filling.record & PAGE_MASK];
    const page = pages[index] ?? newPage(pages, index);
    if (!Number.isNaN(page[offset])) return;
    filling.isChanged = true;
    if (typeof value === "string") {
      const hash = categoryHash(value);
      feature.names.see(hash, value);
      page[offset] = fromCategoryHash(hash);
    } else page[offset] = sampleValue(value);
  };

  #admit(name: string): KnownFeature | undefined {
    const known = this.#byName.get(name);
    if (known || !this.#settings || isIgnored(name, this.#settings)) return known;
    if (this.features.length >= FEATURE_LIMITS.perModel || !isFeatureName(name)) {
      this.#filling.isWhole = false;
      return undefined;
    }
    const categorical = this.#settings.categorical.has(name);
    const feature = { name, position: this.features.length, categorical, names: new CategoryNames() };
    this.features.push(feature);
    this.#byName.set(name, feature);
    this.#columns.push([]);
    return feature;
  }
}

function newPage(pages: Pages, index: number): Float64Array {
  const page = new Float64Array(PAGE_MASK + 1).fill(Number.NaN);
  pages[index] = page;
  return page;
}
