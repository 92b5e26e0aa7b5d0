import { ByteReader, ByteWriter } from "../numeric/bytes.ts";

const FORMAT = 1;
const LEAST_SIGHTINGS = 5;
const LONGEST_NAME = 100;
const MOST_ENTRIES = 2048;

interface Entry {
  sightings: number;
  /** Held in memory from the first sighting, so that a batch can bring a stored count to 5 and supply the name. */
  text: string | undefined;
}

/**
 * The names of one feature's categories, by hash. A name is given out or written only once it has been seen 5 times,
 * so free text and personal details are not kept. Until then, the bytes hold only its hash and count.
 *
 * Names are cut to 100 characters. Past 2,048 categories, the rarer half are forgotten and start again from 0.
 */
export class CategoryNames {
  /** Keyed by the hash as a signed integer, which a Map looks up faster. */
  #entries = new Map<number, Entry>();

  see(hash: number, text: string | undefined, sightings = 1): void {
    const entry = this.#entries.get(hash | 0);
    if (entry) {
      entry.sightings += sightings;
      entry.text ??= shorten(text);
      return;
    }
    if (this.#entries.size >= MOST_ENTRIES) this.#forgetRarerHalf();
    this.#entries.set(hash | 0, { sightings, text: shorten(text) });
  }

  get(hash: number): string | undefined {
    const entry = this.#entries.get(hash | 0);
    return entry && entry.sightings >= LEAST_SIGHTINGS ? entry.text : undefined;
  }

  /** Each hash that has a name, the most often seen first. */
  list(): [hash: number, name: string][] {
    return this.#byFrequency().flatMap(([hash]) => {
      const name = this.get(hash);
      return name === undefined ? [] : [[hash >>> 0, name]];
    });
  }

  /** Merge a batch into the stored names before encoding: the batch's own bytes would lack its rare names. */
  merge(other: CategoryNames): void {
    for (const [hash, { text, sightings }] of other.#entries) this.see(hash, text, sightings);
  }

  encode(): Uint8Array {
    const writer = new ByteWriter();
    writer.count(FORMAT);
    writer.count(this.#entries.size);
    for (const [hash, { sightings }] of this.#entries) {
      writer.integer(hash);
      writer.count(sightings);
      writer.text(this.get(hash) ?? "");
    }
    return writer.finish();
  }

  static decode(bytes: Uint8Array): CategoryNames {
    const reader = new ByteReader(bytes);
    const format = reader.count();
    if (format !== FORMAT) throw new RangeError(`category names: expected format ${FORMAT}, got ${format}`);
    const names = new CategoryNames();
    for (let left = reader.count(); left > 0; left--) {
      names.#entries.set(reader.integer(), { sightings: reader.count(), text: reader.text() || undefined });
    }
    return names;
  }

  #byFrequency(): [number, Entry][] {
    return [...this.#entries].sort(([, a], [, b]) => b.sightings - a.sightings);
  }

  #forgetRarerHalf(): void {
    this.#entries = new Map(this.#byFrequency().slice(0, MOST_ENTRIES / 2));
  }
}

function shorten(text: string | undefined): string | undefined {
  return text === undefined || text.length <= LONGEST_NAME
    ? text
    : `${text.slice(0, LONGEST_NAME - 1).toWellFormed()}…`;
}
