// How much a metric swings within an hour, beyond sampling. Minutes are not kept for a whole week, so it is gathered as the cursor passes.
import { HOUR, MINUTE } from "@rocwatch/api";
import { addWindow, excessOf, NO_SCATTER, nearestExcess, type Scatter } from "./overdispersion.ts";
import { type Gauge, samplingVariance } from "./statistics/test-statistic.ts";
import type { Timeline } from "./timeline.ts";

const LENGTHS = [1, 2, 4, 10, 15, 30].map((minutes) => minutes * MINUTE);
const HOURS_GATHERED = 7 * 24;
/** An hour as uncertain as this has few labels or a wild one, and says nothing of its minutes. */
const MAX_HOUR_VARIANCE = 0.04;

/** Part of the store format. */
export interface Ripple {
  /** The end of the last hour that is in it. */
  until: number;
  hours: number;
  byLength: Scatter[];
}

export function withHour(
  ripple: Ripple | undefined,
  gauge: Gauge,
  timeline: Timeline,
  from: number,
): Ripple | undefined {
  const { until = 0, hours = 0, byLength = [] } = ripple ?? {};
  if (from < until || hours >= HOURS_GATHERED) return ripple;
  const to = from + HOUR;
  const hour = gauge.read(timeline.sum({ from, to }));
  if (!hour || samplingVariance(hour, hour) > MAX_HOUR_VARIANCE) return { until: to, hours, byLength };
  const scatters = LENGTHS.map((length, i) => {
    let scatter = byLength[i] ?? NO_SCATTER;
    for (let start = from; start < to; start += length) {
      const own = gauge.read(timeline.sum({ from: start, to: start + length }));
      if (own) scatter = addWindow(scatter, gauge, own, hour);
    }
    return scatter;
  });
  return { until: to, hours: hours + 1, byLength: scatters };
}

export function rippleVariance(ripple: Ripple | undefined, length: number): number {
  if (!ripple || length >= HOUR) return 0;
  return nearestExcess(LENGTHS, length, (near) => excessOf(ripple.byLength[LENGTHS.indexOf(near)] ?? NO_SCATTER));
}
