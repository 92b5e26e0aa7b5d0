import { MINUTE } from "@rocwatch/api";
import { timeAxis } from "../charts/data/series-rows.ts";

const LEAST_SPAN_MS = 5 * MINUTE;
const BURST = 50;

/**
 * The axes of a rate chart. `powers` are ticks for a logarithmic axis, given only if a burst such as an import would
 * flatten the rest.
 */
export function rateAxes(times: number[], peaks: number[]) {
  const to = times.at(-1) ?? 0;
  const from = Math.min(times[0] ?? to, to - LEAST_SPAN_MS);
  const { ticks, format } = timeAxis({ from, to });
  const busy = peaks.filter((peak) => peak > 0).sort((a, b) => a - b);
  const [low = 0, highest = 0] = [busy[busy.length >> 2], busy.at(-1)];
  const hasBurst = highest > BURST * Math.max(low, 1);
  return {
    time: { domain: [from, to], ticks: ticks.filter((tick) => tick % MINUTE === 0), format },
    powers: hasBurst
      ? [0, ...Array.from({ length: Math.ceil(Math.log10(highest)) }, (_, i) => 10 ** (i + 1))]
      : undefined,
  };
}
