// The drop rule's two hypothesis tests, for firing and for resolving. Both are pure functions of the windows that end
// at the cursor.
import { MINUTE } from "@rocwatch/api";
import { Z_95 } from "@rocwatch/metrics/internal";
import type { Finding } from "../../core/state.ts";
import type { Baseline } from "./baseline.ts";
import { type IntraHourVariance, intraHourVariance } from "./intra-hour-variance.ts";
import { type Estimate, samplingVariance, type TestStatistic } from "./statistics/test-statistic.ts";
import type { Timeline } from "./timeline.ts";
import type { Window } from "./windows.ts";

/** The critical value is high because about twenty windows are tested every minute. */
const STANDARD_ERRORS = 4.3;

export interface DropTest {
  statistic: TestStatistic;
  timeline: Timeline;
  /** How many segments or classes are tested side by side. */
  siblings: number;
  intraHour: IntraHourVariance | undefined;
}

/** The baseline for a window that starts at `time`. */
export type Reference = (time: number) => Baseline;

/** Windows shorter than this give more independent chances to fire, in inverse proportion to their length. */
const SHORT_MS = 32 * MINUTE;

/**
 * A Bonferroni correction. The normal tail falls as exp(-z² / 2), so k tests at this value give as many false alerts
 * as one at the usual value.
 */
function criticalValue({ siblings }: DropTest, { length }: Window): number {
  return Math.sqrt(STANDARD_ERRORS ** 2 + 2 * Math.log(siblings * Math.max(SHORT_MS / length, 1)));
}

function describe(
  { statistic, timeline }: DropTest,
  window: Window,
  seen: Estimate,
  expected: Estimate,
  baseline: Baseline,
): Finding {
  const reach = Z_95 * Math.sqrt(samplingVariance(seen, seen));
  const ends = [-reach, reach].map((shift) => statistic.unscale(statistic.scale(seen.value) + shift));
  return {
    onset: timeline.firstFrom(window.from)?.from ?? window.from,
    value: seen.value,
    low: Math.min(...ends),
    high: Math.max(...ends),
    labelled: Math.round(seen.labelled),
    baseline: expected.value,
    against: { from: baseline.from, to: baseline.to, version: baseline.version },
  };
}

/**
 * The window with the largest z-score among those that are worse than a baseline by `minDrop`, and significantly so.
 */
export function findDrop(
  test: DropTest,
  references: readonly Reference[],
  windows: readonly Window[],
): Finding | undefined {
  const { statistic, timeline } = test;
  let found: Finding | undefined;
  let strongest = 0;
  timeline.eachSum(windows, (window, sum) => {
    let seen = statistic.pointEstimate ? undefined : statistic.read(sum);
    const value = statistic.pointEstimate ? statistic.pointEstimate(sum) : (seen?.value ?? Number.NaN);
    if (Number.isNaN(value)) return;
    for (const reference of references) {
      const baseline = reference(window.from);
      const expected = baseline.expected(window);
      if (!expected || statistic.scale(value) > statistic.scale(statistic.degrade(expected.value, 1))) continue;
      seen ??= statistic.read(sum);
      if (!seen || statistic.restsOnOutliers?.(seen, expected)) continue;

      const fall = statistic.scale(expected.value) - statistic.scale(seen.value);
      const sampling = statistic.variance(seen, expected) + samplingVariance(expected, expected);
      const bar = Math.max(criticalValue(test, window), strongest);
      // Overdispersion is costly to compute while the baseline is being learnt, and it can only lower the z-score.
      if (!(fall / Math.sqrt(sampling) > bar)) continue;
      const strength = fall / Math.sqrt(sampling + overdispersionFor(test, baseline, window));
      if (strength <= bar) continue;
      strongest = strength;
      found = describe(test, window, seen, expected, baseline);
    }
  });
  return found;
}

function overdispersionFor({ intraHour }: DropTest, baseline: Baseline, { length }: Window): number {
  return baseline.overdispersion(length) + intraHourVariance(intraHour, length);
}

/**
 * Whether a window is within half of `minDrop` of the baseline, and significantly better than the incident or than a
 * fall of `minDrop`.
 */
export function hasRecovered(test: DropTest, baseline: Baseline, windows: readonly Window[], onset: number): boolean {
  const { statistic, timeline } = test;
  let recovered = false;
  timeline.eachSum(windows, (window, sum) => {
    const [seen, expected] = [statistic.read(sum), baseline.expected(window)];
    if (
      recovered ||
      !seen ||
      !expected ||
      statistic.scale(seen.value) < statistic.scale(statistic.degrade(expected.value, 0.5))
    )
      return;
    // Capped at the baseline, or one lucky minute would end the alert and the next would start it again.
    const level = Math.min(statistic.scale(seen.value), statistic.scale(expected.value));
    const beats = (value: number, itsVariance: number): boolean => {
      const [gain, sampling] = [level - statistic.scale(value), statistic.variance(seen, expected) + itsVariance];
      const clears = (total: number): boolean => gain >= STANDARD_ERRORS * Math.sqrt(total);
      return clears(sampling) && clears(sampling + overdispersionFor(test, baseline, window));
    };
    const incident = statistic.read(timeline.sum({ from: onset, to: window.from }));
    recovered =
      (incident && beats(incident.value, statistic.variance(incident, expected))) ||
      beats(statistic.degrade(expected.value, 1), 0);
  });
  return recovered;
}
