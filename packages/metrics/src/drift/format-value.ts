/** A number to `digits` significant digits, with its whole part in full: 12,400 or 0.01235. */
export function formatNumber(value: number, digits = 4): string {
  const size = Math.abs(value);
  if (size >= 1e15 || (size > 0 && size < 1e-6)) return Number(value.toPrecision(digits)).toExponential();
  const wholeDigits = Math.trunc(size).toString().length;
  return value.toLocaleString("en-US", { maximumSignificantDigits: Math.max(digits, wholeDigits) });
}

/** A whole percentage, which is 0% or 100% only if that is exact. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.01) return "under 1%";
  return share > 0.99 && share < 1 ? "over 99%" : `${Math.round(100 * share)}%`;
}
