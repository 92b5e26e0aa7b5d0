import { DAY, HOUR } from "@rocwatch/api";
import {
  type BreakBaseline,
  breakBaseline,
  type FeatureDay,
  featureDays,
  getOrAdd,
  strictestBaseline,
} from "@rocwatch/metrics/internal";
import { type FeatureSource, type KnownFeature, type ProfileRange, ProfileSet } from "@rocwatch/monitor";
import { ProfileCache } from "./profile-cache.ts";
import type { FeatureRecord } from "./state.ts";

export const HISTORY_MS = 28 * DAY;
/** A feature's 28 days of hours take up to 6 MB, so only this many are read at once. */
const MOST_READ = 20;
/** Histories are kept for the next day, up to this many histogram cells for each of their days: about 50 MB in all. */
const MOST_CELLS = 100_000;

const cellsIn = (days: readonly FeatureDay[]): number =>
  days
    .flatMap(({ windows }) => Object.values(windows).flat())
    .reduce((sum, profile) => sum + profile.cells("number").keys.length + profile.cells("text").keys.length, 0);

/** Forgets the histories that do not fit, the last to be read first. */
function trim(histories: Map<string, FeatureDay[]>): void {
  let room = MOST_CELLS;
  for (const [name, days] of histories) {
    room -= cellsIn(days);
    if (room < 0) histories.delete(name);
  }
}

export const edgesOf = (from: number, to: number, size: number): number[] =>
  Array.from({ length: (to - from) / size + 1 }, (_, i) => from + i * size);

/** Whether a count has changed by more than a few late rows would change it. For a day, that is about an hour's rows. */
export const hasChanged = (before: number, now: number): boolean => Math.abs(now - before) > 0.03 * before + 10;

/** What the features are tested against on one UTC day. */
export class DayBaselines {
  /** The features that need a measured baseline today. */
  readonly suspects = new Set<string>();
  readonly #day: number;
  readonly #past: { from: number; rows: number }[];
  readonly #days: ProfileCache;
  readonly #strictest: Map<string, BreakBaseline>;
  readonly #measured = new Map<string, BreakBaseline>();
  /** By day and feature. A day in which the feature has no rows is empty. */
  readonly #histories = new Map<number, Map<string, FeatureDay[]>>();

  /** `past` has the days of the history. `previous` lends those that it has read, unless they have changed. */
  constructor(day: number, past: readonly ProfileRange[], features: readonly KnownFeature[], previous?: DayBaselines) {
    this.#day = day;
    this.#past = past.map(({ from, rows }) => ({ from, rows }));
    const pools = new ProfileSet();
    this.#days = previous ? previous.#days : new ProfileCache();
    for (const { profiles } of this.#days.read(past)) pools.merge(profiles);
    this.#strictest = new Map(
      features.map(({ name, categorical }) => [name, strictestBaseline(pools.profile(name), day, categorical)]),
    );
    if (!previous) return;
    for (const { from, rows } of past) {
      const known = previous.#histories.get(from);
      if (known && previous.#rowsOn(from) === rows) this.#histories.set(from, known);
    }
  }

  isCurrent(day: number, past: readonly ProfileRange[]): boolean {
    return day === this.#day && !past.some(({ from, rows }) => hasChanged(this.#rowsOn(from), rows));
  }

  /** It costs little, and finds every break that the measured baseline would, if the feature has had none. */
  strictest(name: string): BreakBaseline | undefined {
    return this.#strictest.get(name);
  }

  measured(name: string): BreakBaseline | undefined {
    return this.#measured.get(name);
  }

  /** Measures the baselines of some of these features. Returns whether that was all of them. */
  async measure(
    source: FeatureSource,
    versions: readonly string[],
    wanted: readonly KnownFeature[],
    records: ReadonlyMap<string, FeatureRecord>,
  ): Promise<boolean> {
    const features = wanted.slice(0, MOST_READ);
    const names = new Set(features.map(({ name }) => name));
    for (const { from, rows } of this.#past) {
      const histories = getOrAdd(this.#histories, from, () => new Map<string, FeatureDay[]>());
      const unread = rows > 0 ? [...names].filter((name) => !histories.has(name)) : [];
      if (unread.length === 0) continue;
      const hours = await readHours(source, versions, from, from + DAY);
      for (const name of unread) histories.set(name, featureDays(hours.map((hour) => profileOf(hour, name))));
    }
    for (const { name, categorical } of features) {
      const { breaks = [], historyFrom = 0 } = records.get(name) ?? {};
      const days = this.#past
        .flatMap(({ from }) => this.#histories.get(from)?.get(name) ?? [])
        .flatMap((day) =>
          day.startMs < historyFrom ? featureDays(day.hours.filter(({ startMs }) => startMs >= historyFrom)) : day,
        );
      this.#measured.set(name, breakBaseline(days, this.#day, breaks, { categorical }));
    }
    if (features.length > 0) for (const histories of this.#histories.values()) trim(histories);
    return features.length === wanted.length;
  }

  #rowsOn(day: number): number {
    return this.#past.find(({ from }) => from === day)?.rows ?? 0;
  }
}

export interface Hour {
  from: number;
  rows: number;
  profiles: ProfileSet;
}

/** A set keeps what it has decoded, so this is a copy that does not grow the source's cache. */
function hourOf(range: ProfileRange): Hour {
  const profiles = new ProfileSet();
  profiles.merge(range.profiles());
  return { from: range.from, rows: range.rows, profiles };
}

export const profileOf = ({ from, profiles }: Hour, name: string) => ({
  startMs: from,
  profile: profiles.profile(name),
});

async function readHours(source: FeatureSource, versions: readonly string[], from: number, to: number) {
  return (await source.ranges(versions, edgesOf(from, to, HOUR))).filter(({ rows }) => rows > 0).map(hourOf);
}
