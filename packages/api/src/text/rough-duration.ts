const UNITS = [
  ["year", 365 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
] as const;

/**
 * A forecast length of time, in the largest unit of which it has at least two.
 * @example roughDuration(9000) // "3 hours"
 */
export function roughDuration(seconds: number): string {
  const [unit, length] = UNITS.find(([, size]) => seconds >= 2 * size) ?? ["minute", 60];
  return Math.max(Math.round(seconds / length), 1).toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}
