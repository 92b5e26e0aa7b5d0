import {
  FEATURE_LIMITS,
  forEachFeature,
  holdsFeatures,
  isFeatureName,
  type RawScalar,
  type SentFeatures,
} from "@rocwatch/events";
import { ByteReader, ByteWriter, featureValue } from "@rocwatch/metrics/internal";
import { isCategory, sampleValue } from "./sample-value.ts";
import { type FeatureSettings, isIgnored } from "./settings.ts";
import { readValues, writeValues } from "./value-bytes.ts";

/** One event's features, with every category replaced by its hash. */
export interface FeatureValues {
  /** Each is a `sampleValue`, at its feature's position. Undefined if `features` was neither an object nor an array. */
  values: number[] | undefined;
  /** Whether anything was left out, other than by the settings. */
  isPartial: boolean;
}

/** A category that came in this batch. */
export interface Sighting {
  value: number;
  count: number;
  lastId: string | null;
}

/** Reads a batch of one model's features by its settings and limits, and gives each new name a position. No I/O. */
export class FeatureReader {
  /** By position. Those from `storedCount` on are new. */
  readonly names: string[];
  readonly storedCount: number;
  /** By position and text. */
  readonly sightings: (Map<string, Sighting> | undefined)[] = [];
  readonly settings: FeatureSettings;
  readonly #positions: Map<string, number>;
  #room: number;
  #values: number[] = [];
  #id: string | null = null;
  #isPartial = false;

  constructor(stored: readonly string[], settings: FeatureSettings) {
    this.names = [...stored];
    this.storedCount = stored.length;
    this.settings = settings;
    this.#positions = new Map(stored.map((name, position) => [name, position]));
    this.#room = FEATURE_LIMITS.perModel - stored.filter((name) => !isIgnored(name, settings)).length;
  }

  read(sent: SentFeatures, id: string | null): FeatureValues {
    if (!holdsFeatures(sent)) return { values: undefined, isPartial: true };
    this.#values = [];
    this.#id = id;
    this.#isPartial = false;
    const isWhole = forEachFeature(sent, this.settings, this.#visit);
    return { values: this.#values, isPartial: this.#isPartial || !isWhole };
  }

  readonly #visit = (name: string, raw: RawScalar | null): void => {
    const values = this.#values;
    // Features nearly always come in the same order, and then need no look-up.
    const position =
      this.names[values.length] === name ? values.length : (this.#positions.get(name) ?? this.#admit(name));
    if (position === undefined) return;
    while (values.length < position) values.push(Number.NaN);
    values[position] = typeof raw === "string" ? this.#readText(position, raw) : sampleValue(featureValue(raw));
  };

  #admit(name: string): number | undefined {
    // A flat name, such as a column's, may lie inside an ignored object.
    if (this.settings.ignore && isIgnored(name, this.settings)) return undefined;
    if (this.#room > 0 && isFeatureName(name)) {
      this.#room--;
      this.#positions.set(name, this.names.length);
      return this.names.push(name) - 1;
    }
    this.#isPartial = true;
    return undefined;
  }

  #readText(position: number, text: string): number {
    const seen = this.sightings[position]?.get(text);
    if (seen) {
      // Several versions' predictions for one id are one sighting.
      if (this.#id === null || this.#id !== seen.lastId) seen.count++;
      seen.lastId = this.#id;
      return seen.value;
    }
    const read = featureValue(text);
    const value = sampleValue(read);
    if (typeof read === "string" && isCategory(value)) {
      this.sightings[position] ??= new Map();
      this.sightings[position].set(text, { value, count: 1, lastId: this.#id });
    }
    return value;
  }
}

/** For features that wait in a join row for their prediction. Part of the store format. */
export function encodeWaiting({ values, isPartial }: FeatureValues): string {
  const writer = new ByteWriter();
  writer.count(Number(isPartial) + (values ? 2 : 0));
  writeValues(writer, values ?? []);
  return Buffer.from(writer.finish()).toString("base64");
}

export function decodeWaiting(text: string): FeatureValues {
  const reader = new ByteReader(Buffer.from(text, "base64"));
  const flags = reader.count();
  return { values: flags >= 2 ? readValues(reader) : undefined, isPartial: flags % 2 === 1 };
}
