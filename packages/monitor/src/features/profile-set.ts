import { FeatureProfile } from "@rocwatch/metrics/internal";

const FORMAT = 1;
const HEADER_BYTES = 19;

/** A profile stays encoded until it is asked for, so reading one feature of many is cheap. */
type Part = FeatureProfile | Uint8Array;

/** The profile of every feature over the same rows. A row is a prediction that has met its features. */
export class ProfileSet {
  rows = 0;
  /** How many events had features that were left out, in whole or in part. */
  leftOut = 0;
  /** The bucket engine asks for this. Profiles know nothing of labels. */
  readonly labelled = 0;
  readonly #parts = new Map<string, Part[]>();

  get predictions(): number {
    return this.rows;
  }

  /** The features that some row had a value for. */
  get names(): string[] {
    return [...this.#parts.keys()];
  }

  /** Adds one feature's values. The caller adds to `rows`, and must not change `profile` afterwards. */
  add(name: string, profile: Part): void {
    if (!this.#parts.get(name)?.push(profile)) this.#parts.set(name, [profile]);
  }

  /** A feature's profile, in which the rows that did not mention it count as missing. It must not be modified. */
  profile(name: string): FeatureProfile {
    const merged = this.#merged(name);
    if (merged.rows >= this.rows) return merged;
    const whole = FeatureProfile.merged([merged]);
    whole.addMissing(this.rows - merged.rows);
    return whole;
  }

  merge(other: ProfileSet): void {
    this.rows += other.rows;
    this.leftOut += other.leftOut;
    for (const [name, parts] of other.#parts) for (const part of parts) this.add(name, part);
  }

  /** Part of the store format: a header, and then each feature's name and profile, each after its length. */
  encode(): Uint8Array {
    const header = Buffer.alloc(HEADER_BYTES);
    header.writeUInt8(FORMAT, 0);
    header.writeDoubleLE(this.rows, 1);
    header.writeDoubleLE(this.leftOut, 9);
    header.writeUInt16LE(this.#parts.size, 17);
    const parts = this.names.sort().flatMap((name) => {
      const [only, ...others] = this.#parts.get(name) ?? [];
      const [text, body] = [
        Buffer.from(name),
        only instanceof Uint8Array && others.length === 0 ? only : this.#merged(name).encode(),
      ];
      const lengths = Buffer.alloc(6);
      lengths.writeUInt16LE(text.length, 0);
      lengths.writeUInt32LE(body.length, 2);
      return [lengths, text, body];
    });
    return Buffer.concat([header, ...parts]);
  }

  static decode(body: Uint8Array): ProfileSet {
    const bytes = Buffer.from(body.buffer, body.byteOffset, body.byteLength);
    if (bytes[0] !== FORMAT) throw new RangeError(`feature profiles: expected format ${FORMAT}, got ${bytes[0]}`);
    const set = new ProfileSet();
    set.rows = bytes.readDoubleLE(1);
    set.leftOut = bytes.readDoubleLE(9);
    for (let left = bytes.readUInt16LE(17), at = HEADER_BYTES; left > 0; left--) {
      const start = at + 6 + bytes.readUInt16LE(at);
      const end = start + bytes.readUInt32LE(at + 2);
      set.add(bytes.toString("utf8", at + 6, start), bytes.subarray(start, end));
      at = end;
    }
    return set;
  }

  #merged(name: string): FeatureProfile {
    const parts = this.#parts.get(name) ?? [];
    const [only] = parts;
    if (parts.length === 1 && only instanceof FeatureProfile) return only;
    const merged = new FeatureProfile();
    for (const part of parts) merged.merge(part instanceof FeatureProfile ? part : FeatureProfile.decode(part));
    if (only) this.#parts.set(name, [merged]);
    return merged;
  }
}
