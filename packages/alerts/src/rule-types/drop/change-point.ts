import type { Span } from "@rocwatch/monitor";
import { type Fall, zScore } from "./decisions.ts";
import { readEnough, samplingVariance, type TestStatistic } from "./statistics/test-statistic.ts";
import type { Timeline } from "./timeline.ts";

/** Starts whose squared z-score is within this of the best are about as likely: by a factor of e. */
const ABOUT_AS_LIKELY = 2;
/** The z-score for a change of level within an incident. */
const CHANGE_Z = 4.3;

/**
 * Of falls that end together, the one that starts at the change point. The largest z-score is the maximum likelihood
 * estimate. Among the starts that are about as likely, the latest is taken, since healthy events would dilute the
 * alert's figures and mislead the search for causes.
 */
export function fallFromOnset(falls: readonly Fall[]): Fall | undefined {
  const best = Math.max(...falls.map(zScore)) ** 2;
  return falls
    .filter((fall) => zScore(fall) ** 2 >= best - ABOUT_AS_LIKELY)
    .sort((a, b) => b.window.from - a.window.from)[0];
}

/** The last change point in the span, in either direction, by binary segmentation. Its start if there is none. */
export function lastLevelFrom(statistic: TestStatistic, timeline: Timeline, span: Span): number {
  let best = { from: span.from, z: CHANGE_Z };
  for (const { from } of timeline.buckets.filter(({ from }) => from > span.from && from < span.to)) {
    const before = statistic.read(timeline.sum({ from: span.from, to: from }));
    const after = readEnough(statistic, timeline.sum({ from, to: span.to }));
    if (!before || !after) continue;
    const gap = Math.abs(statistic.scale(before.value) - statistic.scale(after.value));
    const z = gap / Math.sqrt(samplingVariance(before, before) + samplingVariance(after, after));
    if (z > best.z) best = { from, z };
  }
  return best.from === span.from ? span.from : lastLevelFrom(statistic, timeline, { from: best.from, to: span.to });
}
