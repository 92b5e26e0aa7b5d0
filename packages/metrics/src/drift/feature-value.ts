/** One feature of one row. Null is missing, and a string is a category. */
export type FeatureValue = number | string | boolean | null;

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const WORD = /^(?:(true)|(false)|[+-]?(?:nan|inf|infinity)|)$/i;
const LONGEST_WORD = "-infinity".length;

/**
 * A value as it is counted, so that a CSV cell and a JSON field agree. Decimal text is a number, and "true" or "false"
 * in any case is a boolean. Absence, blank text, NaN and the infinities are missing. Other text is left as it is.
 * @example ["1.50", "True", "", "NaN", "web"].map(featureValue) // [1.5, true, null, null, "web"]
 */
export function featureValue(raw: FeatureValue | undefined): FeatureValue {
  // Adding 0 turns -0 into 0.
  if (typeof raw === "number") return Number.isFinite(raw) ? raw + 0 : null;
  if (typeof raw !== "string") return raw ?? null;
  const text = raw.trim();
  if (text.charCodeAt(0) <= 57 && DECIMAL.test(text)) return featureValue(Number(text));
  const word = text.length <= LONGEST_WORD ? WORD.exec(text) : null;
  if (!word) return raw;
  return word[1] ? true : word[2] ? false : null;
}

/**
 * The unsigned 32-bit hash by which a category is counted: FNV-1a over UTF-16 code units, then MurmurHash3's finaliser.
 * Stored profiles and samples depend on it. A number or a boolean is hashed as `String(value)`.
 */
export function categoryHash(name: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < name.length; i++) hash = Math.imul(hash ^ name.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}
