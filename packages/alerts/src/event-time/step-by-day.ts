// Moves one instance on by up to a day. The live evaluator and the backtest both come through here.
import { DAY, HOUR } from "@rocwatch/api";
import { floorTo, type Span, type SummarySource } from "@rocwatch/monitor";
import type { KafkaProgress } from "../core/kafka-progress.ts";
import { Progress, type RuleState, startState } from "../core/state.ts";
import { needsLabels, watchesArrival } from "../engine/active-rules.ts";
import { type AlertInstance, liveVersions, pool } from "../engine/instances.ts";
import { DriftRunner } from "../rule-types/drift/tester.ts";
import type { StoredBaseline } from "../rule-types/drop/baseline.ts";
import { measureLatest } from "../rule-types/drop/latest.ts";
import { DropRunner } from "../rule-types/drop/tester.ts";
import { testLag } from "../rule-types/lag/rule-type.ts";
import { testLimit } from "../rule-types/limit/rule-type.ts";
import { testSilence } from "../rule-types/silence/rule-type.ts";
import { BucketReader } from "./bucket-reader.ts";
import { findLateArrivals, markTested } from "./late-arrivals.ts";
import { resume, type Testable, testable } from "./schedule.ts";

/** How long the model's other versions carry on without one before its open alerts are closed. */
const RETIRED_AFTER_MS = 7 * DAY;

/** What only saves work. It can be thrown away at any time. */
class Memory {
  readonly track = new BucketReader();
  readonly drop = new DropRunner();
  readonly drift = new DriftRunner();
}

/** A instance's state and baseline, which `advance` replaces. */
export interface RuleRuntime {
  state?: RuleState | undefined;
  baseline?: StoredBaseline | undefined;
  memory?: Memory | undefined;
}

export interface Advance {
  progress: Progress;
  /** The newest time that has been tested. */
  testedUntil: number;
  /** Whether there is more to test now. */
  more: boolean;
  /** Whether its last change closes the alert of a version or topic that is no longer in use. */
  retired?: boolean;
  /** When it should be tested again even if no event comes. */
  wakeAt?: number | undefined;
}

export interface Clock {
  now: number;
  /** Up to here, a new rule pages nobody. */
  quietUntil: number;
  /** Set for a model that Kafka feeds. */
  kafka?: KafkaProgress | undefined;
}

/** Undefined while there is nothing that the rule could test. */
export async function advance(
  history: SummarySource,
  instance: AlertInstance,
  runtime: RuleRuntime,
  { now: present, quietUntil, kafka }: Clock,
): Promise<Advance | undefined> {
  const { rule, version } = instance;
  const now = Math.min(present, kafka?.watermark ?? present);
  if (watchesArrival(rule)) {
    const progress = new Progress(runtime.state ?? startState(version.firstAt, ""), present);
    if (rule.type === "silence") {
      const wakeAt = testSilence(progress, history.model, rule, version, present, now);
      return { progress, testedUntil: version.newestAt, more: false, wakeAt };
    }
    if (!kafka) return undefined;
    const { slowest } = kafka;
    if (!slowest) progress.resolve(present);
    const wakeAt = slowest ? testLag(progress, rule, slowest, present) : present + HOUR;
    return { progress, testedUntil: present, more: false, wakeAt, retired: !slowest };
  }
  const span = testable(history, rule, version, now);
  if (!span) return undefined;
  const state = resume(history, rule, runtime.state, span, quietUntil);
  if (state !== runtime.state) Object.assign(runtime, { baseline: undefined, memory: undefined });
  const wakeAt = version.newestAt > now ? now : undefined;

  const testedAs = `${version.labelled} ${span.until}${needsLabels(rule) ? "" : ` ${version.predictions}`}`;
  if (state.testedAs !== testedAs && state.cursor <= span.until) {
    const { progress, testedUntil, more } = await testNextDay(history, instance, runtime, state, span);
    progress.state.testedAs = more ? null : testedAs;
    if (more || !progress.state.incident) return { progress, testedUntil, more, wakeAt };
    return { progress, testedUntil, more, wakeAt, retired: retire(history, instance, progress, now) };
  }
  const progress = new Progress(state, span.until);
  return { progress, testedUntil: span.until, more: false, wakeAt, retired: retire(history, instance, progress, now) };
}

/** It goes by what is testable of the other versions, so that a version's slow labels have all come first. */
function retire(history: SummarySource, { rule, version }: AlertInstance, progress: Progress, now: number): boolean {
  const { incident } = progress.state;
  const at = version.newestAt + RETIRED_AFTER_MS;
  if (!incident || (testable(history, rule, pool(liveVersions(history.model)), now)?.until ?? 0) < at) return false;
  progress.changes.push({ ...incident, resolvedAt: at });
  Object.assign(progress.state, { incident: null, windowsFrom: at });
  return true;
}

async function testNextDay(
  history: SummarySource,
  instance: AlertInstance,
  runtime: RuleRuntime,
  previous: RuleState,
  { from, until }: Testable,
) {
  const { tiers } = history;
  const { rule } = instance;
  const progress = new Progress(previous, until);
  const { state } = progress;
  runtime.memory ??= new Memory();
  const { track, drop, drift } = runtime.memory;
  const tomorrow = floorTo(state.cursor, DAY) + DAY;
  const day: Span = { from: tiers.floor(state.cursor), to: Math.min(tomorrow, tiers.ceil(until + 1)) };
  if (rule.type === "drop" && !(await drop.isReady(history, instance, runtime.baseline, day))) {
    return { progress, testedUntil: day.from, more: false };
  }
  const isLearning = rule.type === "drop" && !runtime.baseline && !drop.isPinned(instance, state);
  const learningFrom = isLearning ? (state.baselineFrom ?? floorTo(Math.min(state.startedAt, from), DAY)) : undefined;
  const load = (options?: { whole: boolean }) =>
    track.load(history, instance, { day, learningFrom, onset: state.incident?.onset }, options);
  const loaded = await load();

  const { marks, grownFrom, cursor } = findLateArrivals(state.marks ?? [], loaded, day.from, state.windowsFrom);
  if (rule.type === "drop" && runtime.baseline && grownFrom !== undefined && grownFrom < runtime.baseline.to) {
    runtime.baseline = await drop.measureAgain(history, instance, runtime.baseline);
  }
  if (cursor < day.from) {
    Object.assign(state, {
      marks,
      cursor,
      holding: (state.holding?.until ?? cursor) <= cursor ? state.holding : undefined,
    });
    return { progress, testedUntil: cursor, more: true };
  }

  const buckets = loaded.buckets.filter((bucket) => bucket.from >= day.from);
  if (buckets.length > 0) {
    if (rule.type === "limit") await testLimit(progress, history, instance, rule, buckets);
    if (rule.type === "drift") await drift.test(progress, history, instance, rule, buckets, loaded);
    if (rule.type === "drop") {
      runtime.baseline = await drop.test(progress, history, instance, runtime.baseline, { day, loaded, load });
    }
  }
  const newest = loaded.buckets.at(-1);
  if (rule.type === "drop" && state.incident && newest && tomorrow > until) {
    progress.observe(await measureLatest(history, instance, state.incident, newest.to));
  }
  state.cursor = Math.min(day.to, tiers.floor(until));
  state.marks = markTested(marks, loaded, { from: day.from, to: state.cursor });
  return { progress, testedUntil: Math.min(day.to - 1, until), more: tomorrow <= until };
}
