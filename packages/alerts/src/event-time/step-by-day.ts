// The `step` of rules that test buckets in event time: it moves a cursor through them, a day at most each time.
import { DAY } from "@rocwatch/api";
import type { Rule } from "@rocwatch/config";
import { floorTo, type Span, type SummarySource } from "@rocwatch/monitor";
import { type ActiveRule, type AlertInstance, liveVersions, pool } from "../core/instance.ts";
import type { RuleRuntime, RuleType } from "../core/rule-type.ts";
import { Progress, type RuleState } from "../core/state.ts";
import { type Bucket, BucketReader, type LoadedBuckets, revisionFor } from "./bucket-reader.ts";
import { findLateArrivals, markTested } from "./late-arrivals.ts";
import { resume, type Testable, testable } from "./schedule.ts";

/** A version's open alerts are closed once the model's other versions have run this long without it. */
const RETIRED_AFTER_MS = 7 * DAY;

export interface DayContext<R extends Rule> {
  history: SummarySource;
  instance: AlertInstance<R>;
  runtime: RuleRuntime;
  progress: Progress;
  /** From the cursor to the end of its UTC day, or of the data. */
  day: Span;
}

export interface LoadedDay<R extends Rule> extends DayContext<R> {
  /** The buckets to test. There is at least one. */
  buckets: Bucket[];
  /** Those, and the earlier ones that a window or a baseline can include. */
  loaded: LoadedBuckets;
  /** Reads them again, with every summary. */
  reload(): Promise<LoadedBuckets>;
}

/** Tests one instance. It is dropped with the cache, so whatever must last belongs in the state or the baseline. */
export interface DayTester<R extends Rule> {
  /** False if the day cannot be tested yet. */
  isReady?(context: DayContext<R>): Promise<boolean>;
  /** While a baseline is being learnt, its start. `firstAt` is the earliest time that can be tested. */
  learningFrom?(context: DayContext<R>, firstAt: number): number | undefined;
  /** Called when events have been added or corrected at `time`, which is behind the cursor. */
  onLateEvents?(context: DayContext<R>, time: number): Promise<void>;
  test(day: LoadedDay<R>): Promise<void>;
  /** Called once the newest bucket, which ends at `time`, has been tested. */
  onCaughtUp?(context: DayContext<R>, time: number): Promise<void>;
}

interface Options<R extends Rule> {
  createTester(): DayTester<R>;
  /** How much history a newly added rule tests before it can send notifications. */
  warmUpMs(rule: ActiveRule<R>): number;
}

export function stepByDay<R extends Rule>({ createTester, warmUpMs }: Options<R>): RuleType<R>["step"] {
  return async (history, instance, runtime, clock) => {
    const { rule, version } = instance;
    const now = Math.min(clock.now, clock.kafka?.watermark ?? clock.now);
    const span = testable(history, rule, version, now);
    if (!span) return undefined;
    const state = resume(history, rule, runtime.state, span, clock.quietUntil, warmUpMs(rule));
    if (state !== runtime.state) Object.assign(runtime, { baseline: undefined, cache: undefined });
    const wakeAt = version.newestAt > now ? now : undefined;

    const testedAs = `revision ${revisionFor(history, rule, version)} until ${span.until}`;
    let result = { progress: new Progress(state, span.until), testedUntil: span.until, more: false };
    if (state.testedAs !== testedAs && state.cursor <= span.until) {
      runtime.cache ??= { reader: new BucketReader(), tester: createTester() };
      result = await testNextDay(history, instance, runtime, state, span);
      result.progress.state.testedAs = result.more ? null : testedAs;
    }
    return { ...result, wakeAt, retired: !result.more && retire(history, instance, result.progress, now) };
  };
}

/** Measures the week in the other versions' testable time, so that the version's delayed labels have come by then. */
export function retire(
  history: SummarySource,
  { rule, version }: AlertInstance,
  progress: Progress,
  now: number,
): boolean {
  const { incident } = progress.state;
  const at = version.newestAt + RETIRED_AFTER_MS;
  if (!incident || (testable(history, rule, pool(liveVersions(history.model)), now)?.until ?? 0) < at) return false;
  progress.changes.push({ ...incident, resolvedAt: at });
  Object.assign(progress.state, { incident: null, windowsFrom: at });
  return true;
}

async function testNextDay<R extends Rule>(
  history: SummarySource,
  instance: AlertInstance<R>,
  runtime: RuleRuntime,
  previous: RuleState,
  { from, until }: Testable,
) {
  const { tiers } = history;
  const { reader, tester } = runtime.cache as { reader: BucketReader; tester: DayTester<R> };
  const progress = new Progress(previous, until);
  const { state } = progress;
  const tomorrow = floorTo(state.cursor, DAY) + DAY;
  const day: Span = { from: tiers.floor(state.cursor), to: Math.min(tomorrow, tiers.ceil(until + 1)) };
  const context = { history, instance, runtime, progress, day };
  if ((await tester.isReady?.(context)) === false) return { progress, testedUntil: day.from, more: false };
  const plan = { day, learningFrom: tester.learningFrom?.(context, from), onset: state.incident?.onset };
  const loaded = await reader.load(history, instance, plan);

  const { marks, changedFrom, cursor } = findLateArrivals(state.marks ?? [], loaded, day.from, state.windowsFrom);
  if (changedFrom !== undefined) await tester.onLateEvents?.(context, changedFrom);
  if (cursor < day.from) {
    const holding = (state.holding?.until ?? cursor) <= cursor ? state.holding : undefined;
    Object.assign(state, { marks, cursor, holding });
    return { progress, testedUntil: cursor, more: true };
  }

  const buckets = loaded.buckets.filter((bucket) => bucket.from >= day.from);
  const reload = () => reader.load(history, instance, plan, { whole: true });
  if (buckets.length > 0) await tester.test({ ...context, buckets, loaded, reload });
  const newest = loaded.buckets.at(-1);
  if (newest && tomorrow > until) await tester.onCaughtUp?.(context, newest.to);
  state.cursor = Math.min(day.to, tiers.floor(until));
  state.marks = markTested(marks, loaded, { from: day.from, to: state.cursor });
  return { progress, testedUntil: Math.min(day.to - 1, until), more: tomorrow <= until };
}
