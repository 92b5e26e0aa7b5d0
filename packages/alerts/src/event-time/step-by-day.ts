// Moves one subject on by up to a day. The live evaluator and the backtest both come through here.
import { DAY, HOUR } from "@rocwatch/api";
import { floorTo, type Span, type SummarySource } from "@rocwatch/monitor";
import type { KafkaProgress } from "../core/kafka-progress.ts";
import { Progress, type RuleState, startState } from "../core/state.ts";
import { needsLabels, watchesArrival } from "../engine/active-rules.ts";
import { liveVersions, pool, type Subject } from "../engine/instances.ts";
import { DriftRunner } from "../rule-types/drift/tester.ts";
import type { StoredBaseline } from "../rule-types/drop/baseline.ts";
import { measureLatest } from "../rule-types/drop/latest.ts";
import { DropRunner } from "../rule-types/drop/tester.ts";
import { testLag } from "../rule-types/lag/rule-type.ts";
import { testLimit } from "../rule-types/limit/rule-type.ts";
import { testSilence } from "../rule-types/silence/rule-type.ts";
import { Track } from "./bucket-reader.ts";
import { lookBack, markTested } from "./late-arrivals.ts";
import { resume, type Testable, testable } from "./schedule.ts";

/** How long the model's other versions carry on without one before its open alerts are closed. */
const RETIRED_AFTER_MS = 7 * DAY;

/** What only saves work. It can be thrown away at any time. */
class Memory {
  readonly track = new Track();
  readonly drop = new DropRunner();
  readonly drift = new DriftRunner();
}

/** A subject's state and baseline, which `advance` replaces. */
export interface Standing {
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
  past: SummarySource,
  subject: Subject,
  standing: Standing,
  { now: present, quietUntil, kafka }: Clock,
): Promise<Advance | undefined> {
  const { rule, version } = subject;
  const now = Math.min(present, kafka?.watermark ?? present);
  if (watchesArrival(rule)) {
    const progress = new Progress(standing.state ?? startState(version.firstAt, ""), present);
    if (rule.type === "silence") {
      const wakeAt = testSilence(progress, past.model, rule, version, present, now);
      return { progress, testedUntil: version.newestAt, more: false, wakeAt };
    }
    if (!kafka) return undefined;
    const { slowest } = kafka;
    if (!slowest) progress.resolve(present);
    const wakeAt = slowest ? testLag(progress, rule, slowest, present) : present + HOUR;
    return { progress, testedUntil: present, more: false, wakeAt, retired: !slowest };
  }
  const span = testable(past, rule, version, now);
  if (!span) return undefined;
  const state = resume(past, rule, standing.state, span, quietUntil);
  if (state !== standing.state) Object.assign(standing, { baseline: undefined, memory: undefined });
  const wakeAt = version.newestAt > now ? now : undefined;

  const testedAs = `${version.labelled} ${span.until}${needsLabels(rule) ? "" : ` ${version.predictions}`}`;
  if (state.testedAs !== testedAs && state.cursor <= span.until) {
    const { progress, testedUntil, more } = await testNextDay(past, subject, standing, state, span);
    progress.state.testedAs = more ? null : testedAs;
    if (more || !progress.state.incident) return { progress, testedUntil, more, wakeAt };
    return { progress, testedUntil, more, wakeAt, retired: retire(past, subject, progress, now) };
  }
  const progress = new Progress(state, span.until);
  return { progress, testedUntil: span.until, more: false, wakeAt, retired: retire(past, subject, progress, now) };
}

/** It goes by what is testable of the other versions, so that a version's slow labels have all come first. */
function retire(past: SummarySource, { rule, version }: Subject, progress: Progress, now: number): boolean {
  const { incident } = progress.state;
  const at = version.newestAt + RETIRED_AFTER_MS;
  if (!incident || (testable(past, rule, pool(liveVersions(past.model)), now)?.until ?? 0) < at) return false;
  progress.changes.push({ ...incident, resolvedAt: at });
  Object.assign(progress.state, { incident: null, windowsFrom: at });
  return true;
}

async function testNextDay(
  past: SummarySource,
  subject: Subject,
  standing: Standing,
  previous: RuleState,
  { from, until }: Testable,
) {
  const { tiers } = past;
  const { rule } = subject;
  const progress = new Progress(previous, until);
  const { state } = progress;
  standing.memory ??= new Memory();
  const { track, drop, drift } = standing.memory;
  const tomorrow = floorTo(state.cursor, DAY) + DAY;
  const day: Span = { from: tiers.floor(state.cursor), to: Math.min(tomorrow, tiers.ceil(until + 1)) };
  if (rule.type === "drop" && !(await drop.isReady(past, subject, standing.baseline, day))) {
    return { progress, testedUntil: day.from, more: false };
  }
  const isLearning = rule.type === "drop" && !standing.baseline && !drop.isPinned(subject, state);
  const learningFrom = isLearning ? (state.baselineFrom ?? floorTo(Math.min(state.startedAt, from), DAY)) : undefined;
  const load = (options?: { whole: boolean }) =>
    track.load(past, subject, { day, learningFrom, onset: state.incident?.onset }, options);
  const loaded = await load();

  const { marks, grownFrom, cursor } = lookBack(state.marks ?? [], loaded, day.from, state.windowsFrom);
  if (rule.type === "drop" && standing.baseline && grownFrom !== undefined && grownFrom < standing.baseline.to) {
    standing.baseline = await drop.measureAgain(past, subject, standing.baseline);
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
    if (rule.type === "limit") await testLimit(progress, past, subject, rule, buckets);
    if (rule.type === "drift") await drift.test(progress, past, subject, rule, buckets, loaded);
    if (rule.type === "drop") {
      standing.baseline = await drop.test(progress, past, subject, standing.baseline, { day, loaded, load });
    }
  }
  const newest = loaded.buckets.at(-1);
  if (rule.type === "drop" && state.incident && newest && tomorrow > until) {
    progress.observe(await measureLatest(past, subject, state.incident, newest.to));
  }
  state.cursor = Math.min(day.to, tiers.floor(until));
  state.marks = markTested(marks, loaded, { from: day.from, to: state.cursor });
  return { progress, testedUntil: Math.min(day.to - 1, until), more: tomorrow <= until };
}
