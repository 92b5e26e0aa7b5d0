import { at } from "./at.ts";

/**
 * An exact real number, held as doubles that do not overlap, smallest first
 * (Shewchuk, "Adaptive Precision Floating-Point Arithmetic", 1997).
 */
export type Expansion = number[];

/** What `sum = a + b` lost to rounding. */
export function sumError(a: number, b: number, sum: number): number {
  const fromB = sum - a;
  return a - (sum - fromB) + (b - fromB);
}

const SPLITTER = 2 ** 27 + 1;

function upperHalf(x: number): number {
  const scaled = SPLITTER * x;
  return scaled - (scaled - x);
}

/** What `product = a * b` lost to rounding. */
export function productError(a: number, b: number, product: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** Adds `term` in place, without rounding. */
export function grow(parts: Expansion, term: number): void {
  let carry = term;
  let kept = 0;
  for (let i = 0; i < parts.length; i++) {
    const part = at(parts, i);
    const sum = carry + part;
    const error = sumError(carry, part, sum);
    if (error !== 0) parts[kept++] = error;
    carry = sum;
  }
  if (carry !== 0) parts[kept++] = carry;
  if (parts.length !== kept) parts.length = kept;
}

/** The nearest double, so that equal numbers round alike however they were reached. */
export function round(parts: Expansion): number {
  let total = 0;
  for (let i = parts.length - 1; i >= 0; i--) {
    const part = at(parts, i);
    const sum = total + part;
    const error = sumError(total, part, sum);
    total = sum;
    if (error === 0) continue;
    // Only an error of exactly half a unit can be tipped over by the smaller parts.
    const tipped = total + 2 * error;
    const sameSide = i > 0 && Math.sign(at(parts, i - 1)) === Math.sign(error);
    return sameSide && tipped - total === 2 * error ? tipped : total;
  }
  return total;
}

/** `a * b - c * d`, rounded only at the end. Variances need this: their two products nearly cancel. */
export function productDifference(a: Expansion, b: Expansion, c: Expansion, d: Expansion): number {
  const result: Expansion = [];
  const addProducts = (left: Expansion, right: Expansion): void => {
    for (const x of left) {
      for (const y of right) {
        grow(result, x * y);
        grow(result, productError(x, y, x * y));
      }
    }
  };
  addProducts(a, b);
  addProducts(
    c.map((part) => -part),
    d,
  );
  return round(result);
}
