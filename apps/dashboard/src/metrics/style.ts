import { metricFacts } from "@rocwatch/metrics/internal";
import { formatAmount, formatCount, formatScore, formatShare, formatTick } from "../format/numbers.ts";

/** A difference below this share of the values is only the error of floating-point arithmetic. */
const ROUNDING_ERROR = 1e-9;

/** The size of a change, or 0 if it is only rounding error in values of the size of `like`. */
export const sizeOfChange = (change: number, like: number): number =>
  Math.abs(change) < ROUNDING_ERROR * Math.abs(like) ? 0 : Math.abs(change);

const FORMATS = {
  share: formatShare,
  count: formatCount,
  amount: formatAmount,
  score: (value: number): string => (Math.abs(value) < 100 ? formatScore : formatAmount)(value),
};

const formatOf = (metric: string): ((value: number) => string) => FORMATS[metricFacts(metric).unit];
const isAmount = (metric: string): boolean => metricFacts(metric).unit === "amount";

/** How a metric is named and formatted. Throws for a name that has no definition. */
export function styleOf(metric: string, ofClass?: string) {
  const { title, range, interval, needsLabels } = metricFacts(metric);
  const name = ofClass === undefined ? title : `${title} of ${ofClass}`;
  return {
    /** `name` is for use within a sentence, and `title` on its own. */
    name,
    title: name.charAt(0).toUpperCase() + name.slice(1),
    format: formatOf(metric),
    bounds: [...range] satisfies [number, number],
    /** How its 95% interval is found, if it has one. */
    method: interval,
    needsLabels,
  };
}

/** For the ticks of an axis, with more digits than usual if they would otherwise look alike. */
export function axisFormat(metric: string, ticks: number[]): (value: number) => string {
  const format = formatOf(metric);
  if (isAmount(metric)) return formatTick;
  if (new Set(ticks.map(format)).size === ticks.length) return format;
  return format === formatShare ? (value) => `${formatTick(100 * value)}%` : formatTick;
}

/**
 * A signed change, with the precision of a value of the size of `like`. `isFine` adds a digit, for small differences
 * between versions.
 */
export function formatChange(metric: string, change: number, { isFine = false, like = 0 } = {}): string {
  const [format, more] = [formatOf(metric), Number(isFine)];
  const size = sizeOfChange(change, like);
  const signed = (text: string): string => (/[1-9]/.test(text) ? (change < 0 ? "−" : "+") : "") + text;
  if (format === formatShare) return signed(`${(100 * size).toFixed(1 + more)} pp`);
  const decimals = isAmount(metric) ? 2 - Math.floor(Math.log10(Math.max(Math.abs(like), size))) : 3;
  if (!(decimals >= 0 && decimals <= 6 && size < 100)) return signed(format(size));
  // The gap between two versions may be far smaller than either, and still decide between them.
  const isLost = isFine && isAmount(metric) && size > 0 && size < 10 ** -decimals;
  return signed(isLost ? format(size) : size.toFixed(decimals + more));
}
