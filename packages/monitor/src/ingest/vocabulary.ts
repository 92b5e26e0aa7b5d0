import { type PredictionEvent, quote, type Refusal, refusal } from "@rocwatch/events";
import type { Term } from "@rocwatch/store";

const DEFAULT_MAX_SEGMENT_VALUES = 1000;
const MAX_SEGMENT_NAMES = 50;
const MAX_CLASSES = 1000;
const OTHER = "other";

/** The segments and classes that a model has used. Each one costs summaries, so their number is bounded. */
export class Vocabulary {
  /** Those that the store does not have yet. */
  readonly added: Term[] = [];
  readonly #classes = new Set<string>();
  /** By name and value, the segment written `name:value`. */
  readonly #segments = new Map<string, Map<string, string>>();
  readonly #maxValues: number;

  constructor(terms: readonly Term[], maxSegmentValues = DEFAULT_MAX_SEGMENT_VALUES) {
    this.#maxValues = maxSegmentValues;
    for (const { kind, term } of terms) {
      const colon = term.indexOf(":");
      if (kind === "class") this.#classes.add(term);
      else this.#values(term.slice(0, colon)).set(term.slice(colon + 1), term);
    }
  }

  /** Takes all of the names or, past the limit, none. */
  admitClasses(names: readonly string[]): Refusal | undefined {
    const fresh = new Set(names.filter((name) => !this.#classes.has(name)));
    if (this.#classes.size + fresh.size > MAX_CLASSES) {
      return refusal(
        `a model may have at most ${MAX_CLASSES} classes, and ${quote([...fresh].at(-1))} would be one more`,
      );
    }
    for (const term of fresh) {
      this.#classes.add(term);
      this.added.push({ kind: "class", term });
    }
    return undefined;
  }

  /** The segments to count under. Past a name's limit, a new value becomes `other`. */
  admitSegments(segments: PredictionEvent["segments"]): string[] | Refusal {
    const fresh = segments.filter(([name]) => !this.#segments.has(name));
    if (this.#segments.size + fresh.length > MAX_SEGMENT_NAMES) {
      return refusal(
        `a model may have at most ${MAX_SEGMENT_NAMES} segment names, and ${quote(fresh.at(-1)?.[0])} would be one more`,
      );
    }
    return segments.map(([name, sent]) => {
      const values = this.#values(name);
      const hasRoom = values.size - Number(values.has(OTHER)) < this.#maxValues;
      const value = hasRoom || values.has(sent) ? sent : OTHER;
      const known = values.get(value);
      if (known !== undefined) return known;
      const term = `${name}:${value}`;
      values.set(value, term);
      this.added.push({ kind: "segment", term });
      return term;
    });
  }

  #values(name: string): Map<string, string> {
    const values = this.#segments.get(name) ?? new Map<string, string>();
    this.#segments.set(name, values);
    return values;
  }
}
