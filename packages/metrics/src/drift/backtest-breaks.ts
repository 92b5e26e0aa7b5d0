import { breakBaseline } from "./break-baseline.ts";
import type { FeatureBreak } from "./feature-break.ts";
import { DAY_MS, featureDays, HOUR_MS, type HourlyProfile } from "./feature-days.ts";
import { stepBreaks } from "./step-breaks.ts";

/**
 * Every break of one feature, oldest first, as a live rule would find them if it stepped at the end of each hour.
 * `untilMs` is the time of the last row, if the last hour is not complete.
 */
export function backtestBreaks(
  hours: readonly HourlyProfile[],
  options: { categorical?: boolean | undefined; untilMs?: number | undefined } = {},
): FeatureBreak[] {
  const days = featureDays(hours);
  const untilMs = options.untilMs ?? (days.at(-1)?.hours.at(-1)?.startMs ?? 0) + HOUR_MS;
  const found = new Map<number, FeatureBreak>();
  let breaks: FeatureBreak[] = [];
  for (const day of days) {
    const baseline = breakBaseline(days, day.startMs, breaks, options);
    for (let hourMs = day.startMs; hourMs < Math.min(day.startMs + DAY_MS, untilMs); hourMs += HOUR_MS) {
      breaks = stepBreaks(breaks, baseline, day.hours, Math.min(hourMs + HOUR_MS, untilMs));
      const last = breaks.at(-1);
      if (last) found.set(last.foundMs, last);
    }
  }
  return [...found.values()];
}
