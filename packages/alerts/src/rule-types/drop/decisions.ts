// The drop rule's hypothesis tests: for firing, for raising a warning and for resolving. All are pure functions of the
// windows that end at the cursor.
import { DAY, HOUR, MINUTE } from "@rocwatch/api";
import type { Baseline } from "./baseline.ts";
import { type IntraHourVariance, intraHourVariance } from "./intra-hour-variance.ts";
import { type Estimate, samplingVariance, type TestStatistic } from "./statistics/test-statistic.ts";
import type { Timeline } from "./timeline.ts";
import type { Window } from "./windows.ts";

/**
 * The z-score that a window needs, by its length. Short windows need more, as they give more independent chances to
 * fire. The values are tuned with bench/false-alerts.ts.
 */
const CRITICAL_VALUES = [
  { length: MINUTE, z: 5.5 },
  { length: 4 * MINUTE, z: 5.2 },
  { length: 12 * MINUTE, z: 4.8 },
  { length: 4 * HOUR, z: 4.65 },
  { length: DAY, z: 4.3 },
];
/** The z-score for a recovery. */
const RECOVERY_Z = 4.3;
/** The z-score by which a drop that is already significant must exceed what a cycle could explain. */
const BEYOND_CYCLE_Z = 2.5;

export interface DropTest {
  statistic: TestStatistic;
  timeline: Timeline;
  /** How many segments or classes are tested side by side. */
  siblings: number;
  intraHour: IntraHourVariance | undefined;
}

/** The baseline for a window that starts at `time`. */
export type BaselineAt = (time: number) => Baseline;

/** A window that is worse than its baseline by at least `minDrop`. */
export interface Fall {
  window: Window;
  baseline: Baseline;
  seen: Estimate;
  expected: Estimate;
  /** On the test scale. */
  size: number;
  /** The sampling variance of `size`. */
  variance: number;
}

/**
 * Interpolates the table, and applies a Bonferroni correction. The normal tail falls as exp(-z² / 2), so k tests at
 * this value give as many false alerts as one at the table's.
 */
function criticalValue({ siblings }: DropTest, { length }: Window): number {
  const below = CRITICAL_VALUES.findLast((row) => row.length <= length) ?? { length, z: Number.POSITIVE_INFINITY };
  const above = CRITICAL_VALUES.find((row) => row.length > length);
  const slope = above ? (above.z - below.z) / Math.log(above.length / below.length) : 0;
  return Math.sqrt((below.z + slope * Math.log(length / below.length)) ** 2 + 2 * Math.log(siblings));
}

/** The windows must end together, and be in order of length. */
export function findFalls(
  { statistic, timeline }: DropTest,
  baselineAt: BaselineAt,
  windows: readonly Window[],
): Fall[] {
  const falls: Fall[] = [];
  timeline.eachSum(windows, (window, sum) => {
    const baseline = baselineAt(window.from);
    const expected = baseline.expected(window);
    if (!expected) return;
    const limit = statistic.scale(statistic.degrade(expected.value, 1));
    if (statistic.pointEstimate && !(statistic.scale(statistic.pointEstimate(sum)) <= limit)) return;
    const seen = statistic.read(sum);
    if (!seen || statistic.scale(seen.value) > limit || statistic.restsOnOutliers?.(seen, expected)) return;
    const size = statistic.scale(expected.value) - statistic.scale(seen.value);
    const variance = statistic.variance(seen, expected) + samplingVariance(expected, expected);
    falls.push({ window, baseline, seen, expected, size, variance });
  });
  return falls;
}

/** The z-score against sampling error alone. */
export const zScore = ({ size, variance }: Fall): number => size / Math.sqrt(variance);

/**
 * Whether a fall is beyond both sampling error and the baseline's usual swings. A few large swings would excuse
 * almost anything, so it is also enough to be far below the deepest of them.
 */
export function isSignificant(test: DropTest, fall: Fall): boolean {
  const { window, baseline, seen, expected, size, variance } = fall;
  const bar = criticalValue(test, window);
  // Swings are costly to measure while the baseline is being learnt, and they can only lower the z-score.
  if (!(zScore(fall) > bar)) return false;
  if (size > bar * Math.sqrt(variance + overdispersionFor(test, baseline, window))) return true;

  const { scale, unscale, swing } = test.statistic;
  const { deepest } = baseline.swings(window.length);
  const isBeyondDeepest = size - deepest > bar * Math.sqrt(variance + intraHourVariance(test.intraHour, window.length));
  return isBeyondDeepest && scale(seen.value) < scale(swing(unscale(scale(expected.value) - deepest), 2));
}

function overdispersionFor({ intraHour }: DropTest, baseline: Baseline, { length }: Window): number {
  return baseline.swings(length).overdispersion + intraHourVariance(intraHour, length);
}

/** Whether a fall is larger than a cycle is taken to be, by `z` standard errors. */
export function exceedsCycle({ statistic }: DropTest, { seen, expected, variance }: Fall, z = BEYOND_CYCLE_Z): boolean {
  return statistic.scale(statistic.swing(expected.value, 1)) - statistic.scale(seen.value) > z * Math.sqrt(variance);
}

/** Whether a cycle can no longer explain an incident, because it has become too large or has gone on for too long. */
export function isConfirmed(test: DropTest, baseline: Baseline, windows: readonly Window[], whole: Window): boolean {
  const falls = findFalls(test, () => baseline, [...windows.filter(({ from }) => from > whole.from), whole]);
  return falls.some(
    (fall) =>
      exceedsCycle(test, fall, fall.window === whole ? BEYOND_CYCLE_Z : criticalValue(test, fall.window)) ||
      (isSignificant(test, fall) && baseline.rulesOutCycle(fall.window)),
  );
}

/**
 * Whether a window is within half of `minDrop` of the baseline, and significantly better than the incident or than a
 * fall of `minDrop`.
 */
export function hasRecovered(test: DropTest, baseline: Baseline, windows: readonly Window[], onset: number): boolean {
  const { statistic, timeline } = test;
  // The swings of less than a day may be one slope of a cycle, and a recovery could never stand out from them.
  const knowsSwings = baseline.to - baseline.from >= DAY;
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
      const clears = (total: number): boolean => gain >= RECOVERY_Z * Math.sqrt(total);
      if (!clears(sampling)) return false;
      const isFarBetter = statistic.scale(value) < statistic.scale(statistic.swing(statistic.unscale(level), 2));
      return !knowsSwings || isFarBetter || clears(sampling + overdispersionFor(test, baseline, window));
    };
    const incident = statistic.read(timeline.sum({ from: onset, to: window.from }));
    recovered =
      (incident && beats(incident.value, statistic.variance(incident, expected))) ||
      beats(statistic.degrade(expected.value, 1), 0);
  });
  return recovered;
}
