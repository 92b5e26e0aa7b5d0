import { quote } from "@rocwatch/events";

const MAX_NAMES_WATCHED = 5000;

/** Names stay as they are written. This only warns of two that were probably meant as one, such as Cat and cat. */
export class Spellings {
  /** By kind of name: each as written, and the first that was seen for each loose spelling. */
  readonly #kinds = new Map<string, { seen: Set<string>; byLoose: Map<string, string> }>();
  readonly #warn: (message: string) => void;

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  /** `kind` is a plural, such as "classes". */
  see(kind: string, name: string): void {
    const names = this.#kinds.get(kind) ?? { seen: new Set<string>(), byLoose: new Map<string, string>() };
    if (names.seen.has(name) || names.seen.size > MAX_NAMES_WATCHED) return;
    this.#kinds.set(kind, names);
    names.seen.add(name);
    // pandas writes a column of whole numbers as 1.0 once it has a gap.
    const loose = name.normalize("NFKC").toLowerCase().replace(/\.0*$/, "");
    const other = names.byLoose.get(loose);
    if (other === undefined) names.byLoose.set(loose, name);
    else
      this.#warn(`${quote(other)} and ${quote(name)} count as different ${kind}, though they differ only in spelling`);
  }
}
