// A sampled row holds one number for each feature. A category is held as its hash, in a range that no number uses.
import { categoryHash, type FeatureProfile, type FeatureValue } from "@rocwatch/metrics/internal";

const UNIT = 2 ** 960;
const FIRST_CATEGORY = 2 ** 32 * UNIT;

export const fromCategoryHash = (hash: number): number => FIRST_CATEGORY + hash * UNIT;
export const isCategory = (value: number): boolean => value >= FIRST_CATEGORY;
export const toCategoryHash = (value: number): number => (value - FIRST_CATEGORY) / UNIT;

/** Takes what `featureValue` returns. Missing is NaN, and a boolean is the category "true" or "false". */
export function sampleValue(value: FeatureValue): number {
  if (typeof value === "number") return Math.min(value, UNIT);
  return value === null ? Number.NaN : fromCategoryHash(categoryHash(String(value)));
}

const [TRUE, FALSE] = [sampleValue(true), sampleValue(false)];

/** Counts a `sampleValue` in a profile. A missing one is left to `ProfileSet`. */
export function addSampleValue(profile: FeatureProfile, value: number): void {
  if (value === TRUE || value === FALSE) profile.add(value === TRUE);
  else if (isCategory(value)) profile.addCategory(toCategoryHash(value));
  else if (!Number.isNaN(value)) profile.add(value);
}
