// How pandas, R, Spark, spreadsheets and databases write a missing value as text.

const LONGEST = "(null)".length;

/** Text that means "missing" in every field. */
export const isMissing = (word: string): boolean =>
  word.length <= LONGEST && /^(nan|null|\(null\)|#n\/a|<na>|\\n)$/i.test(word);

/** Words that can also be a class or a segment: NA is North America, and None is a kind of defect. */
export const mayBeMissing = (word: string): boolean => word.length <= LONGEST && /^(n\/?a|none|nat)$/i.test(word);

const MISSING_IDS = new Set(["null", "NULL", "NaN", "None", "N/A", "#N/A", "<NA>", "\\N"]);

/** For ids the test is stricter, since a base-36 counter produces `nan` and `NA`. */
export const isMissingId = (word: string): boolean => word.length <= LONGEST && MISSING_IDS.has(word);
