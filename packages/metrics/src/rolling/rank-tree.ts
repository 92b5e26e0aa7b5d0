import { at } from "../numeric/at.ts";
import { ExactSums } from "../numeric/exact-sums.ts";

/** Node 0 stands for "no node", and all its sums stay 0. */
const NONE = 0;
// A node's numbers, side by side so that a visit touches one cache line.
const SCORE = 0;
const OWN_NEGATIVE = 1;
const OWN_POSITIVE = 2;
const NEGATIVE = 3;
const POSITIVE = 4;
const WINS = 5;
const FIELDS = 6;

/**
 * Class weights by score, in a treap whose root knows the weight of positive-negative pairs that are in order.
 * A change costs O(log n), expected. Sums are recomputed from a node's children, so errors never build up.
 */
export class RankTree {
  readonly #numbers: Float64Array;
  /** Left at twice a node's number, and right after it. */
  readonly #children: Int32Array;
  readonly #priorities: Int32Array;
  readonly #own: ExactSums;
  readonly #free: number[] = [];
  #used = 0;
  #root = NONE;
  #seed = 1;

  /** `capacity` is the most distinct scores that it will hold at once. */
  constructor(capacity: number) {
    this.#numbers = new Float64Array(FIELDS * (capacity + 1));
    this.#children = new Int32Array(2 * (capacity + 1));
    this.#priorities = new Int32Array(capacity + 1);
    this.#own = new ExactSums(2 * (capacity + 1));
  }

  get positive(): number {
    return at(this.#numbers, FIELDS * this.#root + POSITIVE);
  }

  get negative(): number {
    return at(this.#numbers, FIELDS * this.#root + NEGATIVE);
  }

  /** A tied pair counts half. */
  get wins(): number {
    return at(this.#numbers, FIELDS * this.#root + WINS);
  }

  /** `side` is 1 for positive and 0 for negative. A negative weight removes an earlier one. */
  add(score: number, side: number, weight: number): void {
    if (weight !== 0) this.#root = this.#addUnder(this.#root, score, side, weight);
  }

  #addUnder(top: number, score: number, side: number, weight: number): number {
    const node = top === NONE ? this.#create(score) : top;
    const numbers = this.#numbers;
    const own = numbers[FIELDS * node + SCORE] ?? 0;
    if (score === own) {
      this.#own.add(2 * node + side, weight);
      numbers[FIELDS * node + OWN_NEGATIVE + side] = this.#own.value(2 * node + side);
      if (numbers[FIELDS * node + OWN_NEGATIVE] !== 0 || numbers[FIELDS * node + OWN_POSITIVE] !== 0)
        return this.#resum(node);
      this.#free.push(node);
      return this.#join(this.#child(node, 0), this.#child(node, 1));
    }
    const way = Number(score > own);
    const child = this.#addUnder(this.#child(node, way), score, side, weight);
    if (child === NONE || !this.#outranks(child, node)) return this.#link(node, way, child);
    return this.#link(child, 1 - way, this.#link(node, way, this.#child(child, 1 - way)));
  }

  /** Merges two trees. Every score in the left one must be lower. */
  #join(left: number, right: number): number {
    if (left === NONE || right === NONE) return left + right;
    if (this.#outranks(left, right)) return this.#link(left, 1, this.#join(this.#child(left, 1), right));
    return this.#link(right, 0, this.#join(left, this.#child(right, 0)));
  }

  #create(score: number): number {
    const node = this.#free.pop() ?? ++this.#used;
    this.#numbers[FIELDS * node + SCORE] = score;
    this.#children[2 * node] = NONE;
    this.#children[2 * node + 1] = NONE;
    // Xorshift, so that a run can be repeated.
    this.#seed ^= this.#seed << 13;
    this.#seed ^= this.#seed >>> 17;
    this.#seed ^= this.#seed << 5;
    this.#priorities[node] = this.#seed;
    return node;
  }

  #outranks(a: number, b: number): boolean {
    return (this.#priorities[a] ?? 0) > (this.#priorities[b] ?? 0);
  }

  #child(node: number, way: number): number {
    return this.#children[2 * node + way] ?? NONE;
  }

  #link(node: number, way: number, child: number): number {
    this.#children[2 * node + way] = child;
    return this.#resum(node);
  }

  #resum(node: number): number {
    const numbers = this.#numbers;
    const own = FIELDS * node;
    const left = FIELDS * this.#child(node, 0);
    const right = FIELDS * this.#child(node, 1);
    const positive = numbers[own + OWN_POSITIVE] ?? 0;
    const negative = numbers[own + OWN_NEGATIVE] ?? 0;
    const negativeBelow = numbers[left + NEGATIVE] ?? 0;
    const positiveAbove = numbers[right + POSITIVE] ?? 0;
    numbers[own + POSITIVE] = (numbers[left + POSITIVE] ?? 0) + positive + positiveAbove;
    numbers[own + NEGATIVE] = negativeBelow + negative + (numbers[right + NEGATIVE] ?? 0);
    const across = positive * (negativeBelow + negative / 2) + positiveAbove * (negativeBelow + negative);
    numbers[own + WINS] = (numbers[left + WINS] ?? 0) + (numbers[right + WINS] ?? 0) + across;
    return node;
  }
}
