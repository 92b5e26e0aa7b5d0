import { type ProfileRange, ProfileSet } from "@rocwatch/monitor";

/** Keeps the profiles of ranges encoded, which is a fraction of their size, until their revision changes. */
export class ProfileCache {
  #known = new Map<number, { revision: number; bytes: Uint8Array }>();

  /** The ranges that have rows. They must all be of one length, and any other range is forgotten. */
  read(ranges: readonly ProfileRange[]): { from: number; rows: number; profiles: ProfileSet }[] {
    const previous = this.#known;
    this.#known = new Map();
    return ranges
      .filter(({ rows }) => rows > 0)
      .map((range) => {
        const { from, rows, revision } = range;
        const known = previous.get(from);
        const bytes = known?.revision === revision ? known.bytes : range.profiles().encode();
        this.#known.set(from, { revision, bytes });
        return { from, rows, profiles: ProfileSet.decode(bytes) };
      });
  }
}
