// Which predictions keep their features: a stratified bottom-k sample by a hash of the id.
// A row is kept while its key is below its stratum's limit, and then stands for 1 / limit rows.

/**
 * How many rows a version keeps. A day's sample serves long ranges and batch jobs. An hour's sample serves an alert
 * that fires minutes into an incident, and is kept for `hourlyDays`. A row that is in both is stored once, and its
 * limit is the larger of the two. Ninety days and a baseline week come to 262,000 rows at most.
 */
export const ROW_SAMPLE = { perDay: 2400, perHour: 400, hourlyDays: 3 } as const;

const STRATA = 4;

/** Spreads 32-bit integers evenly over (0, 1), with MurmurHash3's finaliser. */
export function uniformOf(integer: number): number {
  let bits = integer + 0x9e3779b9;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 2 ** 32;
}

/** An id's place in (0, 1), from its FNV-1a hash. Stored samples depend on it, so it must never change. */
export function sampleKey(id: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < id.length; i++) hash = Math.imul(hash ^ id.charCodeAt(i), 0x01000193);
  return uniformOf(hash);
}

/**
 * Positive decisions have a stratum of their own, whatever the scale of the scores, and the rest are split at 0.01
 * and 0.1. The rare high scores, where the positives are, so get as many rows as the many low ones.
 * Predictions with no score all belong to stratum 0.
 */
export function sampleStratum(score: number, isPositive: boolean): number {
  return isPositive ? 3 : score >= 0.1 ? 2 : score >= 0.01 ? 1 : 0;
}

/** The most that each group may keep, so that small groups stay whole and all together fit. Infinite if all fit. */
export function equalShare(sizes: readonly number[], capacity: number): number {
  let left = capacity;
  for (const [i, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - i));
    if (size > share) return share;
    left -= size;
  }
  return Number.POSITIVE_INFINITY;
}

/**
 * Each stratum's limit in one period, given the rows kept so far together with new ones, and the limits so far.
 * Limits only fall, and end the same whatever the order, batching or repetition of the rows. O(n log n).
 */
export function sampleLimits(
  rows: Iterable<{ key: number; stratum: number }>,
  capacity: number,
  previous: readonly number[] = [],
): number[] {
  const strata = Array.from({ length: STRATA }, (_, i) => ({ limit: previous[i] ?? 1, keys: new Set<number>() }));
  for (const { key, stratum } of rows) {
    const found = strata[stratum];
    if (found && key < found.limit) found.keys.add(key);
  }
  // A stratum that has been cut had more rows than any later share.
  const sizes = strata.map(({ limit, keys }) => (limit < 1 ? Number.POSITIVE_INFINITY : keys.size));
  const share = equalShare(sizes, capacity);
  return strata.map(({ limit, keys }) => Float64Array.from(keys).sort()[share] ?? limit);
}
