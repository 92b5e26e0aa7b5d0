// Checks on the arrays that callers pass. Every message names the column and the index.
import { isWeight, WEIGHT_RULE } from "./summary.ts";

export function badItem(column: string, index: number, rule: string, got: unknown): RangeError {
  return new RangeError(
    `${column}[${index}] must be ${rule}, got ${typeof got === "string" ? JSON.stringify(got) : String(got)}`,
  );
}

/** The length of `labels`, which every other column that is given must have too. */
export function commonLength(
  labels: ArrayLike<unknown>,
  others: Record<string, ArrayLike<unknown> | undefined>,
): number {
  for (const [name, column] of Object.entries(others)) {
    if (column === undefined || column.length === labels.length) continue;
    const [index, shorter] = column.length < labels.length ? [column.length, name] : [labels.length, "labels"];
    throw new RangeError(
      `labels has ${labels.length} items and ${name} has ${column.length}: ${shorter}[${index}] is missing`,
    );
  }
  return labels.length;
}

export function checkedNumber(name: string, index: number, value: unknown, most: number): number {
  if (typeof value === "number" && Math.abs(value) <= most) return value;
  throw badItem(name, index, most === Number.MAX_VALUE ? "a finite number" : `a number within ±${most}`, value);
}

export function requireNumbers(name: string, column: ArrayLike<number> | undefined, most = Number.MAX_VALUE): void {
  if (!column) throw new TypeError(`${name} must be an array or a typed array, got ${column}`);
  for (let i = 0; i < column.length; i++) checkedNumber(name, i, column[i], most);
}

export function requireWeights(weights: ArrayLike<number> | undefined): void {
  for (let i = 0; weights && i < weights.length; i++)
    if (!isWeight(weights[i])) throw badItem("weights", i, WEIGHT_RULE, weights[i]);
}

export type BinaryLabel = boolean | number | string;
export const BINARY_LABEL_RULE = "1/0, 1/-1 or true/false";

/** 1 for positive, 0 for negative, and undefined for what is neither. */
export function readBinaryLabel(label: unknown): 0 | 1 | undefined {
  return label === 1 || label === true ? 1 : label === 0 || label === false || label === -1 ? 0 : undefined;
}

/** A class name, or undefined for a missing one. */
export function readClass(label: unknown): string | undefined {
  return typeof label === "string" || typeof label === "boolean" || Number.isFinite(label) ? String(label) : undefined;
}

export function readBinaryLabels(
  name: string,
  column: ArrayLike<BinaryLabel>,
  positive: BinaryLabel | undefined,
): Uint8Array {
  const sides = new Uint8Array(column.length);
  for (let i = 0; i < sides.length; i++) {
    const label = column[i];
    const side =
      positive === undefined
        ? readBinaryLabel(label)
        : readClass(label) === undefined
          ? undefined
          : Number(label === positive);
    if (side === undefined)
      throw badItem(
        name,
        i,
        positive === undefined ? `${BINARY_LABEL_RULE}, unless positive is set` : "a class",
        label,
      );
    sides[i] = side;
  }
  return sides;
}
