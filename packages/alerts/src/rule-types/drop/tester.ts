import { DAY, HOUR, MINUTE } from "@rocwatch/api";
import type { Rule } from "@rocwatch/config";
import type { Summary } from "@rocwatch/metrics";
import { allScores, metricFacts } from "@rocwatch/metrics/internal";
import { floorTo, loadCalibration, type Span } from "@rocwatch/monitor";
import { loadInstanceMetric } from "../../baselines/instance-metric.ts";
import {
  type BaselinePeriod,
  hoursOf,
  isDueForReread,
  isPinned,
  pinnedPeriod,
  predecessorPeriod,
  type ReadStamp,
  summaryOf,
} from "../../baselines/sources.ts";
import { pool, referenceOf } from "../../core/instance.ts";
import { observationOf } from "../../core/state.ts";
import type { Bucket } from "../../event-time/bucket-reader.ts";
import type { DayContext, DayTester, LoadedDay } from "../../event-time/step-by-day.ts";
import {
  type Baseline,
  completeBaseline,
  measureBaseline,
  predecessorBaseline,
  type StoredBaseline,
} from "./baseline.ts";
import { type BinnedCalibration, binCalibration } from "./statistics/calibrated.ts";
import { chooseStatistic } from "./statistics/choose.ts";
import { type Estimate, readEnough, type TestStatistic } from "./statistics/test-statistic.ts";
import { StatsCache } from "./stats-cache.ts";
import { isLearnt, testDay } from "./test-day.ts";
import { Timeline } from "./timeline.ts";

export type DropRule = Rule & { type: "drop" };
type Context = DayContext<DropRule>;

const LABELS_FOR_BINS = 500;
const SHORTEST_CURRENT_WINDOW_MS = 15 * MINUTE;

/** It is rebuilt when the settings change and, while an estimate's baseline is still being learnt, once a day. */
interface DropCache {
  key: string;
  statistic: TestStatistic;
  calibration: BinnedCalibration | undefined;
  stats?: StatsCache;
  /** The end of the span whose labels the score bins were chosen from. */
  binnedUntil?: number | undefined;
  /** The pinned baseline or the previous version's, and how many labels there were when it was read. */
  other?: { baseline: Baseline | undefined; labelled: number } & ReadStamp;
  reference?: { key: string; estimate: Estimate | undefined };
}

const storedBaseline = ({ runtime }: Context) => runtime.baseline as StoredBaseline | undefined;

const usesPinned = ({ instance, progress }: Context): boolean =>
  progress.state.baselineFrom === undefined && isPinned(instance, instance.rule.baseline);

/** Reads and caches what `testDay` needs for one instance. */
export class DropTester implements DayTester<DropRule> {
  #cache: DropCache | undefined;

  /** False while an estimate has no labels to be calibrated on. */
  async isReady(context: Context): Promise<boolean> {
    return (await this.#loadCache(context)) !== undefined;
  }

  learningFrom(context: Context, firstAt: number): number | undefined {
    if (storedBaseline(context) || usesPinned(context)) return undefined;
    const { accepted, baselineFrom, startedAt } = context.progress.state;
    return accepted?.from ?? baselineFrom ?? floorTo(Math.min(startedAt, firstAt), DAY);
  }

  /** Measures the baseline's period again if the late labels fall in it. */
  async onLateEvents(context: Context, time: number): Promise<void> {
    const stored = storedBaseline(context);
    if (!stored || time >= stored.to) return;
    const { from, to, calibration } = stored;
    const period = { selection: context.instance.selection, span: stored };
    const measured = await measurePeriod(context, statisticOf(context, calibration), period, (bucket) =>
      isLearnt(context.progress.state, bucket),
    );
    if (measured) context.runtime.baseline = { ...measured, from, to, calibration };
  }

  async test(context: LoadedDay<DropRule>): Promise<void> {
    const { history, instance, progress, day } = context;
    const { state } = progress;
    const cache = await this.#loadCache(context);
    if (!cache) return;
    const { statistic, calibration } = cache;

    const [stored, isPinnedNow] = [storedBaseline(context), usesPinned(context)];
    const hasPredecessor =
      state.baselineFrom === undefined && (!stored || state.incident?.against?.version !== undefined);
    const other = isPinnedNow || hasPredecessor ? await loadOther(context, cache, isPinnedNow) : undefined;
    if (isPinnedNow && !other) return;

    const timeline = await loadTimeline(context, cache);
    const setup = { day, statistic, timeline, tiers: history.tiers, siblings: instance.siblings, stored };
    const references = isPinnedNow
      ? { pinned: other }
      : { predecessor: other && predecessorBaseline(other), reference: await loadReference(context, cache) };
    const complete = testDay(progress, { ...setup, ...references, mayFire: !instance.version.shadow });
    context.runtime.baseline = stored ?? (complete && { ...complete, calibration });
  }

  /** Records a firing alert's current value, over a window as long as the one that fired and not before the onset. */
  async onCaughtUp({ history, instance, progress }: Context, to: number): Promise<void> {
    const { incident } = progress.state;
    if (!incident) return;
    const length = Math.max(history.tiers.ceil(incident.firedAt) - incident.onset, SHORTEST_CURRENT_WINDOW_MS);
    const stored = await summaryOf(history, instance.selection, { from: Math.max(incident.onset, to - length), to });
    const read = await loadInstanceMetric(history, instance);
    const count = instance.rule.needsLabels ? history.labelledIn(stored) : stored.predictions;
    progress.observe(observationOf(read(stored), count, to));
  }

  async #loadCache(context: Context): Promise<DropCache | undefined> {
    const { rule, selection } = context.instance;
    const stored = storedBaseline(context);
    const { needsCalibration } = metricFacts(rule.metric);
    const key = JSON.stringify([
      needsCalibration && (stored ? [stored.to] : floorTo(context.day.from, DAY)),
      rule,
      selection,
    ]);
    if (this.#cache?.key === key) return this.#cache;
    const calibration = stored?.calibration ?? (needsCalibration && (await learnCalibration(context)));
    this.#cache =
      needsCalibration && !calibration ? undefined : { key, calibration, statistic: statisticOf(context, calibration) };
    return this.#cache;
  }
}

async function loadTimeline(context: LoadedDay<DropRule>, cache: DropCache): Promise<Timeline> {
  const { history, instance, loaded } = context;
  const read = ({ summary }: Bucket): Summary | undefined => summary && withPolicy(context, summary());
  const span = cache.statistic.binsScores ? spanForBins(context) : undefined;
  const updated = cache.binnedUntil === span?.to && cache.stats?.update(loaded.buckets, read);
  if (updated) return updated;
  const { buckets } = loaded.buckets.every(({ summary }) => summary) ? loaded : await context.reload();
  const reference = span && withPolicy(context, await summaryOf(history, instance.selection, span));
  cache.stats = new StatsCache(cache.statistic, buckets, read, reference);
  cache.binnedUntil = span?.to;
  return cache.stats.timeline(buckets);
}

/**
 * The labels that score bins are chosen from: the week before today, or a young version's first hours. The span does
 * not depend on how often the rule runs, so a live server and a backtest fire in the same minute.
 */
function spanForBins({ day, loaded }: LoadedDay<DropRule>): Span | undefined {
  const today = floorTo(day.from, DAY);
  const week = { from: Math.max(today - 7 * DAY, loaded.from), to: today };
  if (loaded.count(week) >= LABELS_FOR_BINS) return week;
  for (let to = today; to < day.to; to += HOUR) {
    if (loaded.count({ from: loaded.from, to }) >= LABELS_FOR_BINS) return { from: loaded.from, to };
  }
  return undefined;
}

function statisticOf({ history, instance }: Context, calibration: BinnedCalibration | undefined): TestStatistic {
  const { metric, minDrop } = instance.rule;
  return chooseStatistic(history.model.task, metric, { className: instance.class, minDrop, calibration });
}

function withPolicy({ history, instance }: Context, stored: Summary): Summary {
  return instance.rule.needsLabels ? stored.withPolicy(history.policy) : stored;
}

async function learnCalibration({ history, instance, day }: Context): Promise<BinnedCalibration | undefined> {
  const { selection, version } = instance;
  const calibration = await loadCalibration(history, selection);
  if (!calibration) return undefined;
  const scores = allScores(await summaryOf(history, selection, { from: version.firstAt, to: day.to }));
  return scores && binCalibration(scores, calibration.chance);
}

/** It is read again at once when there are 10% more labels or, while it has too few to be used, any more. */
async function loadOther(context: Context, cache: DropCache, isPinnedNow: boolean): Promise<Baseline | undefined> {
  const { history, instance } = context;
  const others = history.model.versions.filter(({ name }) => isPinnedNow || name !== instance.version.name);
  const labelled = others.reduce((sum, version) => sum + history.labelledIn(version), 0);
  const { revision } = pool(others);
  const known = cache.other;
  if (!known || labelled > known.labelled * (known.baseline ? 1.1 : 1) || isDueForReread(known, revision)) {
    const period = isPinnedNow
      ? pinnedPeriod(history, instance, instance.rule.baseline, "firstLabelledAt")
      : await predecessorPeriod(history, instance);
    const stored = period && (await measurePeriod(context, cache.statistic, period));
    const baseline = stored && completeBaseline(cache.statistic, stored, period.version);
    cache.other = { baseline, labelled, revision, readAt: Date.now() };
  }
  return cache.other?.baseline;
}

/** The metric in the reference data set. Only the default rule uses it, and only until a user accepts another level. */
async function loadReference(context: Context, cache: DropCache): Promise<Estimate | undefined> {
  const { history, instance, progress } = context;
  const { rule } = instance;
  if (rule.key !== rule.type || !rule.needsLabels || progress.state.baselineFrom !== undefined) return undefined;
  const reference = await referenceOf(history, instance);
  if (!reference) return undefined;
  if (cache.reference?.key !== reference.key) {
    const stored = reference.summary();
    // With no labels at all, `labels.otherwise` would make every row a negative.
    const summary = stored.labelled > 0 ? withPolicy(context, stored) : undefined;
    const stats = summary && cache.statistic.extractor([summary]).extract(summary);
    const estimate = stats && readEnough(cache.statistic, Float64Array.from(stats));
    cache.reference = { key: reference.key, estimate: estimate ?? undefined };
  }
  return cache.reference.estimate;
}

async function measurePeriod(
  context: Context,
  statistic: TestStatistic,
  { selection, span }: BaselinePeriod,
  keep = (_: Span) => true,
) {
  const { history, instance } = context;
  const to = Math.min(span.to, (instance.rule.needsLabels ? history.settledUntil : undefined) ?? span.to);
  const ranges = (await hoursOf(history, { selection, span: { from: span.from, to } })).filter(keep);
  const summaries = ranges.map((range) => withPolicy(context, range.summary()));
  const { extract } = statistic.extractor(summaries);
  return measureBaseline(statistic, new Timeline(ranges, summaries.map(extract)), { from: ranges[0]?.from ?? to, to });
}
