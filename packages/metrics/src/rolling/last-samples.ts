import { BINARY_LABEL_RULE, badItem, checkedNumber, readBinaryLabel } from "../core/columns.ts";
import { isWeight, WEIGHT_RULE } from "../core/summary.ts";

const MAX_SIZE = 2 ** 26;

/** A window over the last N samples. An error names the sample by its place in the whole stream, and changes nothing. */
export abstract class LastSamples {
  readonly capacity: number;
  /** The output, label and weight of each sample, in a ring. */
  readonly #ring: Float64Array;
  #seen = 0;

  constructor(capacity: number) {
    if (!Number.isInteger(capacity) || capacity < 1 || capacity > MAX_SIZE) {
      throw new RangeError(`a window must hold a whole number of samples from 1 to ${MAX_SIZE}, got ${capacity}`);
    }
    this.capacity = capacity;
    this.#ring = new Float64Array(3 * capacity);
  }

  /** How many samples it holds now. */
  get size(): number {
    return Math.min(this.#seen, this.capacity);
  }

  protected abstract count(output: number, label: number, weight: number, sign: 1 | -1): void;

  protected push(output: number, label: number, weight = 1): void {
    if (!isWeight(weight)) throw badItem("weights", this.#seen, WEIGHT_RULE, weight);
    const ring = this.#ring;
    const slot = 3 * (this.#seen % this.capacity);
    if (this.#seen++ >= this.capacity) this.count(ring[slot] ?? 0, ring[slot + 1] ?? 0, ring[slot + 2] ?? 0, -1);
    ring[slot] = output;
    ring[slot + 1] = label;
    ring[slot + 2] = weight;
    this.count(output, label, weight, 1);
  }

  protected number(name: string, value: number, most = Number.MAX_VALUE): number {
    return checkedNumber(name, this.#seen, value, most);
  }

  protected side(label: boolean | number): number {
    const side = readBinaryLabel(label);
    if (side === undefined) throw badItem("labels", this.#seen, BINARY_LABEL_RULE, label);
    return side;
  }
}

export interface ScoredSample {
  score: number;
  /** 1/0, 1/-1 or true/false. */
  label: boolean | number;
  weight?: number;
}
