// How pandas, R, Spark, spreadsheets and databases write a missing value as text.

const LONGEST = "(null)".length;

/** Words that name nothing in any field. */
export const isMissing = (word: string): boolean =>
  word.length <= LONGEST && /^(nan|null|\(null\)|#n\/a|<na>|\\n)$/i.test(word);

/** Words that can also be a class or a segment: NA is North America, and None is a kind of defect. */
export const mayBeMissing = (word: string): boolean => word.length <= LONGEST && /^(n\/?a|none|nat)$/i.test(word);

const MISSING_IDS = new Set(["null", "NULL", "NaN", "None", "N/A", "#N/A", "<NA>", "\\N"]);

/** Stricter, since a counter in base 36 comes to `nan` and `NA`. */
export const isMissingId = (word: string): boolean => word.length <= LONGEST && MISSING_IDS.has(word);
