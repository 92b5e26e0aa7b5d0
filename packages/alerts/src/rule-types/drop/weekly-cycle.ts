import { HOUR } from "@rocwatch/api";
import { floorTo, type Span } from "@rocwatch/monitor";
import { HOURS_A_WEEK, hourOfWeek, hoursIn, isAmong, WEEKEND_HOURS, WEEKEND_STARTS } from "./calendar.ts";
import { type DailyCycle, expectedByHour, measureDailyCycle } from "./daily-cycle.ts";
import { addWindow, EMPTY_SUMS, overdispersionOf } from "./overdispersion.ts";
import { blend, type Estimate, readEnough, samplingVariance, type TestStatistic } from "./statistics/test-statistic.ts";
import { addStats, type Timeline } from "./timeline.ts";

/** Weekends are told apart if they differ from weekdays by this many standard errors. */
const CRITICAL_VALUE = 3.5;
/** Another start of the weekend is plausible if its squared z-score is within this of the best. */
const PLAUSIBLE = 10;

type Part = DailyCycle & { labelsPerHour: number };

/** The weekend and the weekdays, of which one is the worse. Part of the store format. */
export interface WeeklyCycle {
  worse: Part;
  better: Part;
  /** The hours of the week that may belong to the worse part. */
  worseHours: [first: number, count: number];
}

/** The weekend's time zone is not known, so each possible start is tried. Undefined if weekends are like weekdays. */
export function measureWeeklyCycle(statistic: TestStatistic, timeline: Timeline): WeeklyCycle | undefined {
  if (!timeline.isHourly()) return undefined;
  const byHour = timeline.sumsBy(HOURS_A_WEEK, hourOfWeek);
  const read = (first: number, count: number): Estimate | null =>
    readEnough(statistic, addStats(byHour.filter((_, hour) => isAmong(hour, first, count))));
  const splits = [];
  for (let start = WEEKEND_STARTS.first; start <= WEEKEND_STARTS.last; start++) {
    const [weekend, weekdays] = [read(start, WEEKEND_HOURS), read(start + WEEKEND_HOURS, HOURS_A_WEEK - WEEKEND_HOURS)];
    if (!weekend || !weekdays) continue;
    const gap = statistic.scale(weekdays.value) - statistic.scale(weekend.value);
    const variance = samplingVariance(weekend, weekend) + samplingVariance(weekdays, weekdays);
    splits.push({ start, weekend, weekdays, gap, variance, squaredZ: gap ** 2 / variance });
  }
  const [best] = splits.toSorted((a, b) => b.squaredZ - a.squaredZ);
  if (!best) return undefined;

  // Days differ for other reasons too, and the weekend has to stand out from that.
  let days = EMPTY_SUMS;
  for (let day = 0; day < 7; day++) {
    const own = read(best.start + 24 * day, 24);
    if (own) days = addWindow(days, statistic, own, day < 2 ? best.weekend : best.weekdays);
  }
  const variance = best.variance + (overdispersionOf(days) ?? 0) * (1 / 2 + 1 / 5);
  if (!(Math.abs(best.gap) > CRITICAL_VALUE * Math.sqrt(variance))) return undefined;

  const [weekend, weekdays] = [true, false].map((isWeekend) =>
    measurePart(
      statistic,
      timeline.filter(({ from }) => isAmong(hourOfWeek(from), best.start, WEEKEND_HOURS) === isWeekend),
    ),
  );
  if (!weekend || !weekdays) return undefined;
  const starts = splits.filter(({ squaredZ }) => squaredZ >= best.squaredZ - PLAUSIBLE).map(({ start }) => start);
  // An hour more on each side, for summer time and for zones that are off by half an hour.
  const first = Math.min(...starts) - 1;
  const doubt = Math.max(...starts) + 1 - first;
  return best.gap > 0
    ? { worse: weekend, better: weekdays, worseHours: [first, WEEKEND_HOURS + doubt] }
    : { worse: weekdays, better: weekend, worseHours: [first + WEEKEND_HOURS, HOURS_A_WEEK - WEEKEND_HOURS + doubt] };
}

function measurePart(statistic: TestStatistic, timeline: Timeline): Part | undefined {
  const cycle = measureDailyCycle(statistic, timeline);
  const hours = new Set(timeline.buckets.map(({ from }) => floorTo(from, HOUR))).size;
  return cycle && { ...cycle, labelsPerHour: cycle.whole.labelled / hours };
}

/** What to expect in the window's hours of the week. Each part counts by the labels that it usually brings. */
export function expectedByWeek(statistic: TestStatistic, cycle: WeeklyCycle, window: Span): Estimate {
  const { worse, better, worseHours } = cycle;
  const hours = hoursIn(window);
  const inWorse = hours.filter((time) => isAmong(hourOfWeek(time), ...worseHours)).length;
  const expectedIn = (part: Part): Estimate => expectedByHour(statistic, part, window);
  if (inWorse === 0 || inWorse === hours.length) return expectedIn(inWorse === 0 ? better : worse);
  const labels = inWorse * worse.labelsPerHour;
  const share = labels / (labels + (hours.length - inWorse) * better.labelsPerHour);
  return blend(statistic, expectedIn(worse), expectedIn(better), share);
}
