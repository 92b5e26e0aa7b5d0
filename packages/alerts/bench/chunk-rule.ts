import { MINUTE } from "@rocwatch/api";
import { placements } from "@rocwatch/metrics/internal";

const REFERENCE_MINUTES = 7 * 1440;

/** Higher is better. Undefined for a chunk that has no value. */
function metricOf(metric, slice) {
  if (slice[0] === 0) return undefined;
  if (metric === "rmse") return -Math.sqrt(slice[3] / slice[1]);
  if (metric === "accuracy") return slice[1] / slice[2];
  const [wide, middle] = [Float64Array.from(slice), (slice.length + 5) / 2];
  return placements(wide.subarray(5, middle), wide.subarray(middle))?.auc;
}

/**
 * NannyML's default: a chunk alerts when it is worse than the mean of the reference week's chunks by 3 standard
 * deviations. A run of such chunks counts as one alert, at the end of its first. Returns their minutes.
 */
export function chunkFirings(month, length) {
  const values = [];
  for (let from = 0; from < month.minutes.length; from += length) {
    values.push(metricOf(month.setting.metric, month.sum({ from: from * MINUTE, to: (from + length) * MINUTE })));
  }
  const first = REFERENCE_MINUTES / length;
  const reference = values.slice(0, first).filter((value) => value !== undefined);
  const mean = reference.reduce((sum, value) => sum + value, 0) / reference.length;
  const deviation = Math.sqrt(reference.reduce((sum, value) => sum + (value - mean) ** 2, 0) / reference.length);
  const isLow = (i) => values[i] < mean - 3 * deviation;
  return values.flatMap((_, i) => (i >= first && isLow(i) && !(i > first && isLow(i - 1)) ? (i + 1) * length : []));
}
