import { quote } from "@rocwatch/events";

const MAX_NAMES_WATCHED = 5000;

/** Class names stay as they are written. This only warns of two that were probably meant as one, such as Cat and cat. */
export class ClassNames {
  readonly #seen = new Set<string>();
  readonly #byLooseName = new Map<string, string>();
  readonly #warn: (message: string) => void;

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  see(name: string): void {
    if (this.#seen.has(name) || this.#seen.size > MAX_NAMES_WATCHED) return;
    this.#seen.add(name);
    // pandas writes a column of whole numbers as 1.0 once it has a gap.
    const loose = name.normalize("NFKC").toLowerCase().replace(/\.0*$/, "");
    const other = this.#byLooseName.get(loose);
    if (other === undefined) this.#byLooseName.set(loose, name);
    else
      this.#warn(
        `${quote(other)} and ${quote(name)} are counted as different classes, though they differ only in spelling`,
      );
  }
}
