import { getOrAdd } from "../numeric/maps.ts";
import { FeatureProfile } from "./feature-profile.ts";

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
/** Windows start on UTC multiples of their length. Sliding ones would meet mixes of calendar values never seen before. */
export const WINDOW_HOURS = [1, 4, 24] as const;
export type WindowHours = (typeof WINDOW_HOURS)[number];

/** One feature in one UTC hour. Rows that lack the feature must have been counted as missing. */
export interface HourlyProfile {
  startMs: number;
  profile: FeatureProfile;
}

/** One feature in one UTC day. */
export interface FeatureDay {
  startMs: number;
  /** In order, without the empty ones. */
  hours: HourlyProfile[];
  whole: FeatureProfile;
  windows: Record<WindowHours, FeatureProfile[]>;
}

export function floorTo(timeMs: number, lengthMs: number): number {
  return Math.floor(timeMs / lengthMs) * lengthMs;
}

/** The days that have rows, in order, each merged into its windows. Hours may come in any order, but each only once. */
export function featureDays(hours: readonly HourlyProfile[]): FeatureDay[] {
  const sorted = hours.filter(({ profile }) => profile.rows > 0).sort((a, b) => a.startMs - b.startMs);
  const profilesOf = (group: HourlyProfile[]): FeatureProfile[] => group.map(({ profile }) => profile);
  return [...groupBy(sorted, DAY_MS)].map(([startMs, ofDay]) => {
    const fours = [...groupBy(ofDay, 4 * HOUR_MS).values()].map((group) => FeatureProfile.merged(profilesOf(group)));
    const whole = FeatureProfile.merged(fours);
    return { startMs, hours: ofDay, whole, windows: { 1: profilesOf(ofDay), 4: fours, 24: [whole] } };
  });
}

function groupBy(hours: readonly HourlyProfile[], lengthMs: number): Map<number, HourlyProfile[]> {
  const groups = new Map<number, HourlyProfile[]>();
  for (const hour of hours) getOrAdd(groups, floorTo(hour.startMs, lengthMs), () => []).push(hour);
  return groups;
}
