import { type BreakBaseline, HISTORY_MS, LEAST_ROWS } from "./break-baseline.ts";
import { BREAK_KINDS, type BreakKind, type Measure, measureWindow } from "./break-measures.ts";
import { type FeatureBreak, openBreak } from "./feature-break.ts";
import { DAY_MS, floorTo, HOUR_MS, type HourlyProfile, WINDOW_HOURS, type WindowHours } from "./feature-days.ts";
import { FeatureProfile } from "./feature-profile.ts";

/** How far beyond the usual a measure must be. It must also be beyond it by 2/√n. */
export const MARGINS: Record<BreakKind, number> = { missing: 0.1, type: 0.1, stuck: 0.3, jump: 0.3 };
export const ACCEPTED_AFTER_DAYS = 14;

interface Test {
  kind: BreakKind;
  measure: Measure;
  excess: number;
  fails: boolean;
}

interface TestedWindow {
  hours: WindowHours;
  startMs: number;
  isComplete: boolean;
  tests: Test[];
  failure: Test | undefined;
}

/** The UTC day whose baseline and hours a step at `atMs` needs. Midnight closes the day before it. */
export function dayOfStep(atMs: number): number {
  return floorTo(atMs - 1, DAY_MS);
}

/**
 * The times at which a live rule steps: the end of each hour since its last step, and now. The last hour to have ended
 * is always among them, so rows that arrive up to an hour late are still tested with their own hour.
 */
export function stepTimes(lastStepMs: number, nowMs: number): number[] {
  const times: number[] = [];
  for (let atMs = floorTo(Math.min(lastStepMs, nowMs), HOUR_MS); atMs < nowMs; atMs += HOUR_MS) times.push(atMs);
  return [...times, nowMs];
}

/**
 * Tests the windows of 1, 4 and 24 hours that are filling or just complete at `atMs`, and returns the feature's breaks
 * of the last 28 days, oldest first. Start with an empty list. Repeating a step changes nothing.
 *
 * `baseline` and `hours` are those of `dayOfStep(atMs)`. Other hours are ignored.
 */
export function stepBreaks(
  breaks: readonly FeatureBreak[],
  baseline: BreakBaseline,
  hours: readonly HourlyProfile[],
  atMs: number,
): FeatureBreak[] {
  if (baseline.dayMs !== dayOfStep(atMs)) {
    throw new RangeError(`a step at ${atMs} needs the baseline of day ${dayOfStep(atMs)}, got ${baseline.dayMs}`);
  }
  const ended = breaks.filter(({ end }) => end !== null && end.atMs > baseline.dayMs - HISTORY_MS);
  const lastEnd = ended.at(-1)?.end;
  // The rows of a break that has ended would fail the longer windows again. After one is accepted, the day's baseline
  // does not know the new normal yet.
  const fromMs = lastEnd?.reason === "accepted" ? dayOfStep(lastEnd.atMs) + DAY_MS : (lastEnd?.atMs ?? -Infinity);
  const windows = WINDOW_HOURS.map((length) => testWindow(baseline, hours, length, fromMs, atMs));
  const open = openBreak(breaks);
  if (!open) {
    const found = windows.find(({ failure }) => failure);
    if (!found?.failure) return ended;
    const { kind, measure, excess } = found.failure;
    const [sinceMs, windowHours] = [found.startMs, found.hours];
    const usual = baseline.usual[24].sizes[kind] ?? 0;
    return [...ended, { sinceMs, foundMs: atMs, symptom: measure.symptom(), excess, usual, windowHours, end: null }];
  }
  // A break that comes straight back must stay away for a whole day, so that one fault is not an alert an hour.
  const isRelapse = lastEnd != null && open.sinceMs - lastEnd.atMs < DAY_MS;
  return [...ended, atMs > open.foundMs ? continueBreak(open, windows, isRelapse, atMs) : open];
}

function continueBreak(open: FeatureBreak, windows: TestedWindow[], isRelapse: boolean, atMs: number): FeatureBreak {
  const healthyHours = isRelapse ? 24 : open.windowHours;
  const { kind } = open.symptom;
  // A window that began before the break is diluted by the good rows from then, so it shows no recovery.
  const isHealthy = ({ hours, startMs, isComplete, tests, failure }: TestedWindow): boolean =>
    isComplete &&
    startMs >= open.sinceMs &&
    hours >= healthyHours &&
    !failure &&
    tests.some((test) => test.kind === kind && test.excess <= MARGINS[kind] / 2);
  if (windows.some(isHealthy)) return { ...open, end: { atMs, reason: "recovered" } };
  if (atMs - open.foundMs >= ACCEPTED_AFTER_DAYS * DAY_MS) return { ...open, end: { atMs, reason: "accepted" } };

  const found = windows.find(({ failure }) => failure);
  if (!found?.failure) return open;
  const { measure, excess } = found.failure;
  const windowHours = Math.min(found.hours, open.windowHours) as WindowHours;
  return excess > open.excess ? { ...open, windowHours, symptom: measure.symptom(), excess } : { ...open, windowHours };
}

/** For the first hour of a window, the hours that were merged last, and their sum. */
const lastMerged = new WeakMap<FeatureProfile, { parts: FeatureProfile[]; sum: FeatureProfile }>();

/** A window grows by an hour at each step, so this adds the new hours to the last sum. Profiles only ever gain rows. */
function mergeHours(parts: FeatureProfile[]): FeatureProfile {
  const [first] = parts;
  if (!first || parts.length === 1) return first ?? new FeatureProfile();
  const last = lastMerged.get(first);
  const isPrefix =
    last?.parts.every((part, i) => part === parts[i]) &&
    last.sum.rows === last.parts.reduce((sum, { rows }) => sum + rows, 0);
  const sum = FeatureProfile.merged(last && isPrefix ? [last.sum, ...parts.slice(last.parts.length)] : parts);
  lastMerged.set(first, { parts, sum });
  return sum;
}

function testWindow(
  { pool, usual, categorical }: BreakBaseline,
  all: readonly HourlyProfile[],
  hours: WindowHours,
  fromMs: number,
  atMs: number,
): TestedWindow {
  const { sizes, mostRows } = usual[hours];
  const startMs = Math.max(floorTo(atMs - 1, hours * HOUR_MS), fromMs);
  const elapsed = (atMs - startMs) / (hours * HOUR_MS);
  const tested: TestedWindow = { hours, startMs, isComplete: elapsed === 1, tests: [], failure: undefined };
  const profiles = all.filter((hour) => hour.startMs >= startMs && hour.startMs < atMs).map((hour) => hour.profile);
  const rows = profiles.reduce((sum, profile) => sum + profile.rows, 0);
  if (rows < LEAST_ROWS || sizes.missing === undefined) return tested;

  // Part of a window is unlike a whole one: a clock has shown only some of its values. So a measure counts in
  // proportion to how full the window is. For a clock, that product is at most 1/4, which is within the margin.
  const filled = tested.isComplete || hours === 1 ? elapsed : Math.min(elapsed, rows / mostRows);
  const measures = measureWindow(mergeHours(profiles), pool, categorical);
  for (const kind of BREAK_KINDS) {
    const [measure, usualSize] = [measures[kind], sizes[kind]];
    if (!measure || usualSize === undefined || measure.rows < LEAST_ROWS) continue;
    const excess = filled * measure.size - usualSize;
    const fails = excess > Math.max(MARGINS[kind], 2 / Math.sqrt(measure.rows));
    tested.tests.push({ kind, measure, excess, fails });
  }
  return { ...tested, failure: clearestFailure(tested.tests) };
}

/** A jump also raises some value's share. A feature is called stuck only if that one value is nearly all of the change. */
function clearestFailure(tests: readonly Test[]): Test | undefined {
  const [first, second] = tests.filter((test) => test.fails);
  return first?.kind === "stuck" && second && first.measure.size < 0.95 * second.measure.size ? second : first;
}
