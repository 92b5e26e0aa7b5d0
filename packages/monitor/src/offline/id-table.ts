import { Column } from "../column.ts";

const FREE = 0;

/** Numbers ids from 0 in order of first sight. A Map would stop at 2^24 keys, and keep each id's whole chunk of file alive. */
export class IdTable {
  readonly #characters = new Column(Uint16Array);
  /** Id i lies from `#starts[i]` to `#starts[i + 1]`. */
  readonly #starts = new Column(Float64Array);
  /** Open addressing, in pairs: an id's hash, and its number plus one. */
  #slots = new Int32Array(2048);

  constructor() {
    this.#starts.push(0);
  }

  get size(): number {
    return this.#starts.length - 1;
  }

  /** The id's number. A new id gets `size`. */
  number(id: string): number {
    const hash = hashOf(id);
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    for (; slots[slot + 1] !== FREE; slot = (slot + 2) & mask) {
      const found = (slots[slot + 1] ?? 0) - 1;
      if (slots[slot] === hash && this.#holds(found, id)) return found;
    }
    for (let i = 0; i < id.length; i++) this.#characters.push(id.charCodeAt(i));
    slots[slot] = hash;
    slots[slot + 1] = this.#starts.push(this.#characters.length);
    if (4 * this.size > slots.length) this.#grow();
    return this.size - 1;
  }

  id(number: number): string {
    const start = this.#starts.get(number);
    return String.fromCharCode(
      ...Array.from({ length: this.#starts.get(number + 1) - start }, (_, i) => this.#characters.get(start + i)),
    );
  }

  #holds(number: number, id: string): boolean {
    const start = this.#starts.get(number);
    if (this.#starts.get(number + 1) - start !== id.length) return false;
    for (let i = 0; i < id.length; i++) if (this.#characters.get(start + i) !== id.charCodeAt(i)) return false;
    return true;
  }

  #grow(): void {
    const [old, slots] = [this.#slots, new Int32Array(2 * this.#slots.length)];
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === FREE) continue;
      let slot = ((old[from] ?? 0) << 1) & mask;
      while (slots[slot + 1] !== FREE) slot = (slot + 2) & mask;
      slots[slot] = old[from] ?? 0;
      slots[slot + 1] = old[from + 1] ?? 0;
    }
    this.#slots = slots;
  }
}

/** FNV-1a, with its upper half folded into the lower, which is what picks the slot. */
function hashOf(id: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < id.length; i++) hash = Math.imul(hash ^ id.charCodeAt(i), 0x01000193);
  return hash ^ (hash >>> 15);
}
