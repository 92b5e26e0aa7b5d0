// The two statistical decisions of the drop rule. Pure: both are handed the windows that end at the cursor.
import type { Baseline } from "./baseline.ts";
import { type Gauge, type Reading, samplingVariance } from "./gauge.ts";
import type { Timeline } from "./timeline.ts";
import type { Window } from "./windows.ts";

/** High, because some twenty windows are tested every minute. */
const STANDARD_ERRORS = 4.3;

export interface Subject {
  gauge: Gauge;
  timeline: Timeline;
  /** The baseline for what happens from `time` on. */
  baselineBefore(time: number): Baseline;
}

export interface Drop {
  onset: number;
  value: number;
  labelled: number;
  baseline: number;
}

function variance(gauge: Gauge, window: Reading, like: Reading): number {
  const expected = samplingVariance(window, like);
  return gauge.heavyTailed ? Math.max(expected, samplingVariance(window, window)) : expected;
}

/**
 * On a log scale a window's own variance is bounded, so one wild label could still pass. Measured in plain squared
 * error, k equal outliers make a rise of only √k standard errors, and two are asked for.
 */
function restsOnOutliers(window: Reading, like: Reading): boolean {
  return 1 - (like.value / window.value) ** 2 < 2 * 2 * Math.sqrt(samplingVariance(window, window));
}

/** The window that is most clearly worse than the baseline, if any is worse by enough and beyond doubt. */
export function findDrop({ gauge, timeline, baselineBefore }: Subject, windows: readonly Window[]): Drop | undefined {
  let found: Drop | undefined;
  let strongest = STANDARD_ERRORS;
  for (const window of windows) {
    const seen = gauge.read(timeline.sum(window));
    if (!seen) continue;
    const baseline = baselineBefore(window.from);
    const like = baseline.like(window);
    if (!like || gauge.scale(seen.value) > gauge.scale(gauge.worsen(like.value, 1))) continue;
    if (gauge.heavyTailed && restsOnOutliers(seen, like)) continue;

    const fall = gauge.scale(like.value) - gauge.scale(seen.value);
    const sampling = variance(gauge, seen, like) + samplingVariance(like, like);
    // The excess is costly while the baseline is learnt, and can only weaken a window.
    if (!(fall / Math.sqrt(sampling) > strongest)) continue;
    const strength = fall / Math.sqrt(sampling + baseline.excessVariance(window.length));
    if (strength <= strongest) continue;
    strongest = strength;
    const onset = timeline.firstFrom(window.from)?.from ?? window.from;
    found = { onset, value: seen.value, labelled: seen.labelled, baseline: like.value };
  }
  return found;
}

/** Whether a window is close to the baseline, and clearly better than the incident or than the least drop. */
export function hasRecovered(
  { gauge, timeline, baselineBefore }: Subject,
  windows: readonly Window[],
  onset: number,
): boolean {
  const baseline = baselineBefore(onset);
  return windows.some((window) => {
    const [seen, like] = [gauge.read(timeline.sum(window)), baseline.like(window)];
    if (!seen || !like || gauge.scale(seen.value) < gauge.scale(gauge.worsen(like.value, 0.5))) return false;
    // Capped at the baseline, or one lucky minute would end the alert and the next would start it again.
    const level = Math.min(gauge.scale(seen.value), gauge.scale(like.value));
    const beats = (value: number, itsVariance: number): boolean => {
      const [gain, sampling] = [level - gauge.scale(value), variance(gauge, seen, like) + itsVariance];
      const clears = (total: number): boolean => gain >= STANDARD_ERRORS * Math.sqrt(total);
      return clears(sampling) && clears(sampling + baseline.excessVariance(window.length));
    };
    const incident = gauge.read(timeline.sum({ from: onset, to: window.from }));
    return (
      (incident && beats(incident.value, variance(gauge, incident, like))) || beats(gauge.worsen(like.value, 1), 0)
    );
  });
}
