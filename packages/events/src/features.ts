import { isName } from "./fields.ts";
import type { RawScalar } from "./scalars.ts";

export const FEATURE_LIMITS = { perModel: 500, depth: 8 };

/**
 * An event's `features`, as they were sent. They should be an object or an array, but anything else is carried too,
 * because unusable features never cost the prediction.
 */
export type SentFeatures = NonNullable<unknown>;

export interface FeatureNaming {
  /** Names for the items of an array, in order. */
  names?: readonly string[] | undefined;
  /** Ignoring a nested object ignores all that is in it. */
  ignore?: ReadonlySet<string> | undefined;
}

/** Features from a table's row. It stands for an object with these keys, which is much slower to build and to read. */
export class FeatureRow {
  readonly names: readonly string[];
  readonly values: readonly unknown[];

  constructor(names: readonly string[], values: readonly unknown[]) {
    this.names = names;
    this.values = values;
  }

  toJSON(): Record<string, unknown> {
    return Object.fromEntries(this.names.map((name, i) => [name, this.values[i]]));
  }
}

type Visit = (name: string, value: RawScalar | null) => void;

export const isFeatureName = isName;

/** Whether `sent` is an object or an array, so that it can hold features. */
export function holdsFeatures(sent: unknown): sent is object {
  return typeof sent === "object" && sent !== null && !ArrayBuffer.isView(sent);
}

/**
 * Calls `visit` for each feature. Nested objects give dotted names, and an array's items are named by position.
 * Returns false if a part was unusable and left out. The caller checks each new name with `isFeatureName`.
 * @example { age: 30, card: { type: "visa" }, last: [5] } has `age`, `card.type` and `last.0`.
 */
export function forEachFeature(sent: SentFeatures, naming: FeatureNaming, visit: Visit): boolean {
  if (!(sent instanceof FeatureRow)) return holdsFeatures(sent) && walk(sent, "", 1, naming, visit);
  let isWhole = true;
  for (let i = 0; i < sent.names.length; i++)
    if (!visitValue(sent.names[i] ?? "", sent.values[i], 1, naming, visit)) isWhole = false;
  return isWhole;
}

function walk(holder: object, prefix: string, depth: number, naming: FeatureNaming, visit: Visit): boolean {
  const names = depth === 1 && Array.isArray(holder) ? naming.names : undefined;
  let isWhole = true;
  for (const key in holder) {
    const name = names?.[Number(key)] ?? (depth === 1 ? key : prefix + key);
    if (!visitValue(name, (holder as Record<string, unknown>)[key], depth, naming, visit)) isWhole = false;
  }
  return isWhole;
}

function visitValue(name: string, value: unknown, depth: number, naming: FeatureNaming, visit: Visit): boolean {
  if (naming.ignore?.has(name)) return true;
  if (typeof value === "number" || typeof value === "string" || typeof value === "boolean") visit(name, value);
  else if (value == null) visit(name, null);
  else if (typeof value === "bigint") visit(name, Number(value));
  else return holdsFeatures(value) && depth < FEATURE_LIMITS.depth && walk(value, `${name}.`, depth + 1, naming, visit);
  return true;
}
