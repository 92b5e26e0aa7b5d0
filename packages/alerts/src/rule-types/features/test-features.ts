// Moves the rule's cursor through the hours of one day.
import { DAY, HOUR } from "@rocwatch/api";
import { type BreakBaseline, type FeatureBreak, stepBreaks, stepTimes } from "@rocwatch/metrics/internal";
import {
  ceilTo,
  type FeatureSource,
  floorTo,
  type KnownFeature,
  type ProfileRange,
  type SummarySource,
} from "@rocwatch/monitor";
import type { Checkpoint, Progress } from "../../core/state.ts";
import { DayBaselines, edgesOf, HISTORY_MS, type Hour, hasChanged, profileOf } from "./day-baselines.ts";
import { stepIncident } from "./incident.ts";
import { ProfileCache } from "./profile-cache.ts";
import type { FeatureRecord, FeaturesState } from "./state.ts";

/** The cursor waits this long for features that come after their predictions. Later ones move it back. */
const WAIT_MS = 2 * DAY;
/** Features times hours in one call, which keeps a call for 500 features to a fraction of a second. */
const MOST_TESTS = 1500;

export interface Watched {
  history: SummarySource;
  source: FeatureSource;
  versions: readonly string[];
  features: readonly KnownFeature[];
}

const total = (ranges: readonly { rows: number }[]): number => ranges.reduce((sum, { rows }) => sum + rows, 0);

/**
 * The time up to which the features have come. Part of an hour must not be tested as a whole one, so the newest hour
 * counts by the share of its predictions that have features.
 */
async function featuresUntil({ history, versions }: Watched, hours: readonly ProfileRange[], end: number) {
  const newest = hours.findLast(({ rows }) => rows > 0);
  if (!newest) return 0;
  const [{ predictions = 0 } = {}] = await history.ranges({ versions: [...versions] }, [newest.from, newest.to]);
  const share = newest.rows / Math.max(predictions, newest.rows);
  return newest.from + Math.ceil(share * (Math.min(newest.to, end) - newest.from));
}

/** Takes a feature through the steps, and returns its breaks after each. */
function stepThrough(
  baseline: BreakBaseline,
  name: string,
  hours: readonly Hour[],
  times: readonly number[],
  from: FeatureBreak[] = [],
) {
  const profiles = hours.map((hour) => profileOf(hour, name));
  let breaks = from;
  return times.map((time) => {
    breaks = stepBreaks(breaks, baseline, profiles, time);
    return breaks;
  });
}

/** Tests one instance. It holds only what can be read again. */
export class FeaturesTester {
  #baselines: DayBaselines | undefined;
  #key = "";
  readonly #hours = new ProfileCache();

  /** Tests some of the time from the cursor up to `end`, and returns whether there is more to test. */
  async test(watched: Watched, progress: Progress, end: number): Promise<boolean> {
    const { history, source, versions, features } = watched;
    const state: FeaturesState = progress.state;
    const { hoursFrom } = history.tiers;
    state.cursor = Math.max(state.cursor, hoursFrom);
    const day = floorTo(state.cursor, DAY);
    const past = await source.ranges(versions, edgesOf(Math.max(day - HISTORY_MS, hoursFrom), day, DAY));
    const isRecent = end - WAIT_MS < day + DAY;
    const ahead = await source.ranges(versions, edgesOf(day, isRecent ? ceilTo(end, HOUR) : day + DAY, HOUR));
    const rowsBefore = (time: number): number => total(ahead.filter(({ from, to }) => from < day + DAY && to <= time));
    if (rewind(state, [...past, { from: day, rows: rowsBefore(state.cursor) }])) return true;

    const until = isRecent ? Math.max(await featuresUntil(watched, ahead, end), end - WAIT_MS) : end;
    if (until < state.cursor || until === day) return false;
    const mostHours = Math.ceil(MOST_TESTS / Math.max(features.length, 1));
    const to = Math.min(until, day + DAY, floorTo(state.cursor, HOUR) + mostHours * HOUR);
    const hours = this.#hours.read(ahead.filter(({ from }) => from < to));
    const times = stepTimes(state.cursor, to).filter((time) => time > Math.max(day, state.windowsFrom));
    if (hours.length > 0 && total(past) > 0 && times.length > 0) {
      const baselines = this.#baselinesOf(day, past, features, state);
      if (!(await testHours(watched, baselines, progress, hours, times))) return true;
    }
    const earlier = (state.marks ?? []).filter(([from]) => from >= day - HISTORY_MS && from < day);
    state.marks = [...earlier, [day, rowsBefore(to)] satisfies Checkpoint];
    state.cursor = to;
    return to < until;
  }

  #baselinesOf(day: number, past: ProfileRange[], features: readonly KnownFeature[], state: FeaturesState) {
    const key = JSON.stringify([state.baselineFrom, features.map(({ name, categorical }) => [name, categorical])]);
    if (key !== this.#key || !this.#baselines?.isCurrent(day, past))
      this.#baselines = new DayBaselines(day, past, features, this.#baselines);
    this.#key = key;
    return this.#baselines;
  }
}

/** Moves the cursor back to the first tested day that has gained rows since. It never passes an alert. */
function rewind(state: FeaturesState, days: readonly { from: number; rows: number }[]): boolean {
  if (state.incident) return false;
  const tested = new Map(state.marks?.map(([from, count]) => [from, count]));
  const grown = days.find(({ from, rows }) => {
    const before = tested.get(from) ?? rows;
    return from + DAY > state.windowsFrom && rows > before && hasChanged(before, rows);
  });
  if (!grown) return false;
  state.cursor = Math.max(grown.from, state.windowsFrom);
  state.marks = state.marks?.filter(([from]) => from < grown.from);
  return true;
}

/** False if some baselines are still to be measured, in which case nothing has been tested. */
async function testHours(
  { source, versions, features }: Watched,
  baselines: DayBaselines,
  progress: Progress,
  hours: readonly Hour[],
  times: readonly number[],
): Promise<boolean> {
  const state: FeaturesState = progress.state;
  const records = new Map(state.records?.map((record) => [record.name, record]));
  const isSuspect = ({ name }: KnownFeature): boolean => {
    const strictest = baselines.strictest(name);
    if (!strictest || records.has(name) || baselines.suspects.has(name)) return true;
    const profiles = hours.map((hour) => profileOf(hour, name));
    return times.some((time) => stepBreaks([], strictest, profiles, time).length > 0);
  };
  const suspects = features.filter(isSuspect);
  for (const { name } of suspects) baselines.suspects.add(name);
  const unmeasured = suspects.filter(({ name }) => !baselines.measured(name));
  if (!(await baselines.measure(source, versions, unmeasured, records))) return false;

  const stepped = suspects.flatMap((feature) => {
    const [baseline, record] = [baselines.measured(feature.name), records.get(feature.name)];
    return baseline
      ? { feature, record, after: stepThrough(baseline, feature.name, hours, times, record?.breaks) }
      : [];
  });
  for (const [i, time] of times.entries()) {
    const breaks = stepped.flatMap(
      ({ feature, after }) => after[i]?.slice(-1).map((latest) => ({ feature, latest })) ?? [],
    );
    stepIncident(progress, breaks, time, hours.findLast(({ from }) => from < time)?.rows ?? 0);
  }
  const forgetBefore = (times[0] ?? 0) - HISTORY_MS - DAY;
  state.records = stepped
    .map(({ feature, record, after }): FeatureRecord => ({ ...record, name: feature.name, breaks: after.at(-1) ?? [] }))
    .filter(({ breaks, historyFrom = 0 }) => breaks.length > 0 || historyFrom > forgetBefore);
  return true;
}
