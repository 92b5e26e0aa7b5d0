// How a class name is changed on its way through Python, pandas and spreadsheets.

/** What `str()` puts around a value: b'cat', 'cat', ['cat'], ('cat',), tensor(1), np.str_('cat'). */
const WRAPPED = /^(?:b?'(.*)'|b?"(.*)"|\[([^,]*)\]|\(([^,]*),\)|(?:tensor|array|np\.\w+)\((.*)\))$/s;
const MISSING = /^\s*(nan|null|undefined|<na>|#n\/a|\\n)\s*$/i;
const PERHAPS_MISSING = /^\s*(none|n\/?a|nat|nil|\?|-)\s*$/i;

/**
 * The same text for names that were probably meant as one. A single letter keeps its case, as it may be a class of OCR.
 * @example plainSpelling("b'Gift_Card'") // "gift card"
 */
export function plainSpelling(name: string): string {
  const text = name
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();
  const inner = WRAPPED.exec(text)
    ?.slice(1)
    .find((part) => part !== undefined);
  if (inner) return plainSpelling(inner);
  // pandas writes whole numbers as 1.0 once their column has a gap.
  const plain = text.replace(/^(-?\d+)\.0*$/, "$1").replace(/(?<=[\p{L}\d])[\s_-]+(?=[\p{L}\d])/gu, " ");
  return plain.length > 1 ? plain.toLowerCase() : plain;
}

/** Text that is hardly ever a class, such as `nan`. */
export const isMissingText = (name: string): boolean => MISSING.test(name);

/** Text that can be a missing value or a class, such as `None`. */
export const mayBeMissingText = (name: string): boolean => PERHAPS_MISSING.test(name);
