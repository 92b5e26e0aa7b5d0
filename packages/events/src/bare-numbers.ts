/** Matches each string too, so that the words are found only outside strings. */
const STRING_OR_WORD = /"[^"\\]*(?:\\.[^"\\]*)*"?|(NaN|-?Infinity)(?!\s*:)/gs;
const MARKED = new Map(["NaN", "Infinity", "-Infinity"].map((word) => [`\0${word}`, Number(word)]));

/**
 * Parses text that is valid JSON except for bare `NaN` and `Infinity`, which Python's `json.dumps` writes.
 * Undefined for any other text.
 */
export function parseWithBareNumbers(text: string): unknown {
  if (!/NaN|Infinity/.test(text)) return undefined;
  try {
    return restore(JSON.parse(text.replace(STRING_OR_WORD, (match, word) => (word ? `"\\u0000${word}"` : match))));
  } catch {
    return undefined;
  }
}

/** A reviver would do the same, several times more slowly. */
function restore(value: unknown): unknown {
  if (typeof value === "string") return value[0] === "\0" ? (MARKED.get(value) ?? value) : value;
  if (typeof value !== "object" || value === null) return value;
  const holder = value as Record<string, unknown>;
  for (const key in holder) holder[key] = restore(holder[key]);
  return holder;
}
