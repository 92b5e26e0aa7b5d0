import type { Value } from "../value-codec.ts";
import type { Label } from "./task-module.ts";

/** Turns labels and decisions into numbers for a typed array. */
export class LabelEncoder {
  /** Each label that is neither a number nor a boolean, at the index that is its code. */
  readonly labels: Label[] = [];
  readonly #codes = new Map<Label, number>();

  encode(label: Value): number {
    if (typeof label === "number") return label;
    if (typeof label === "boolean" || label == null) return label ? 1 : 0;
    const known = this.#codes.get(label);
    if (known !== undefined) return known;
    this.#codes.set(label, this.labels.length);
    return this.labels.push(label) - 1;
  }
}
