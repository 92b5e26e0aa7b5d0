import { DAY, HOUR } from "@rocwatch/api";
import type { Summary } from "@rocwatch/metrics";
import { allScores } from "@rocwatch/metrics/internal";
import { floorTo, loadCalibration, type Span, type SummarySource } from "@rocwatch/monitor";
import {
  type BaselinePeriod,
  hoursOf,
  isPinned,
  type Pin,
  pinnedPeriod,
  predecessorPeriod,
  summaryOf,
} from "../../baselines/sources.ts";
import type { Progress, RuleState } from "../../core/state.ts";
import { needsLabels } from "../../engine/active-rules.ts";
import type { AlertInstance } from "../../engine/instances.ts";
import type { Bucket, LoadedBuckets } from "../../event-time/bucket-reader.ts";
import { type Baseline, completeBaseline, measureBaseline, type StoredBaseline } from "./baseline.ts";
import { type Calibration, calibrate, estimatedAucGauge } from "./statistics/calibrated.ts";
import { gaugeFor } from "./statistics/choose.ts";
import type { TestStatistic } from "./statistics/test-statistic.ts";
import { StatsCache } from "./stats-cache.ts";
import { testDay } from "./test-day.ts";
import { Timeline } from "./timeline.ts";

const GUIDE_LABELS = 500;

interface Estimate {
  day: Span;
  loaded: LoadedBuckets;
  load(options: { whole: boolean }): Promise<LoadedBuckets>;
}

/** What is worked out again only when the settings change or, for an estimate that is still learning, once a day. */
interface Kit {
  key: string;
  statistic: TestStatistic;
  calibration: Calibration | undefined;
  slices?: StatsCache;
  guidedUntil?: number | undefined;
  /** The pinned baseline or the predecessor's, and the model's labels when it was read. */
  other?: { baseline: Baseline | undefined; labelled: number };
}

const pinOf = ({ rule }: AlertInstance): Pin => ("baseline" in rule ? rule.baseline : undefined);
const minDropOf = ({ rule }: AlertInstance): number | undefined => ("minDrop" in rule ? rule.minDrop : undefined);

/** Reads what the drop rule needs for one instance, and keeps what is costly. */
export class DropRunner {
  #kit: Kit | undefined;

  isPinned(instance: AlertInstance, state: RuleState): boolean {
    return state.baselineFrom === undefined && isPinned(instance, pinOf(instance));
  }

  /** False while an estimate has no labels to be calibrated on. */
  async isReady(
    history: SummarySource,
    instance: AlertInstance,
    stored: StoredBaseline | undefined,
    day: Span,
  ): Promise<boolean> {
    return (await this.#loadKit(history, instance, stored, day)) !== undefined;
  }

  /** Returns the instance's own baseline, if that is complete. */
  async test(
    progress: Progress,
    history: SummarySource,
    instance: AlertInstance,
    stored: StoredBaseline | undefined,
    estimate: Estimate,
  ) {
    const { state } = progress;
    const kit = await this.#loadKit(history, instance, stored, estimate.day);
    if (!kit) return stored;
    const { statistic, calibration } = kit;

    const isPinnedNow = this.isPinned(instance, state);
    const hasPredecessor =
      state.baselineFrom === undefined && (!stored || state.incident?.against?.version !== undefined);
    const other = isPinnedNow || hasPredecessor ? await loadOther(history, instance, kit, isPinnedNow) : undefined;
    if (isPinnedNow && !other) return stored;

    const read = ({ summary }: Bucket): Summary | undefined => summary && underPolicy(history, instance, summary());
    const guide = statistic.pointEstimate && guideSpan(estimate);
    let timeline = kit.guidedUntil === guide?.to ? kit.slices?.timeline(estimate.loaded.buckets, read) : undefined;
    if (!timeline) {
      const { buckets } = estimate.loaded.buckets.every(({ summary }) => summary)
        ? estimate.loaded
        : await estimate.load({ whole: true });
      kit.slices = new StatsCache(
        statistic,
        buckets,
        read,
        guide && (await summaryOf(history, instance.selection, guide)).withPolicy(history.policy),
      );
      kit.guidedUntil = guide?.to;
      timeline = kit.slices.whole(buckets);
    }
    const setup = { day: estimate.day, statistic, timeline, tiers: history.tiers, siblings: instance.siblings, stored };
    const references = isPinnedNow ? { pinned: other } : { predecessor: other };
    const complete = testDay(progress, { ...setup, ...references, mayFire: !instance.version.shadow });
    return stored ?? (complete && { ...complete, calibration });
  }

  /** The same period, with the labels that have come since it was measured. */
  async measureAgain(history: SummarySource, instance: AlertInstance, stored: StoredBaseline): Promise<StoredBaseline> {
    const statistic = gaugeOf(instance, stored.calibration);
    const measured = await measureSource(history, instance, statistic, { selection: instance.selection, span: stored });
    return measured ? { ...measured, from: stored.from, to: stored.to, calibration: stored.calibration } : stored;
  }

  async #loadKit(
    history: SummarySource,
    instance: AlertInstance,
    stored: StoredBaseline | undefined,
    day: Span,
  ): Promise<Kit | undefined> {
    const isEstimate = !needsLabels(instance.rule);
    const key = JSON.stringify([
      isEstimate && !stored && floorTo(day.from, DAY),
      isEstimate && stored?.to,
      instance.rule,
      instance.selection,
    ]);
    if (this.#kit?.key === key) return this.#kit;
    const calibration =
      stored?.calibration ?? (isEstimate ? await learnCalibration(history, instance, day) : undefined);
    this.#kit =
      isEstimate && !calibration ? undefined : { key, calibration, statistic: gaugeOf(instance, calibration) };
    return this.#kit;
  }
}

/**
 * The labels that AUC's bins are laid out by: the week before today, or a young version's first hours. They are the same
 * however the day is stepped through, so a live server and a backtest fire in the same minute.
 */
function guideSpan({ day, loaded }: Estimate): Span | undefined {
  const today = floorTo(day.from, DAY);
  const week = { from: Math.max(today - 7 * DAY, loaded.from), to: today };
  if (loaded.count(week) >= GUIDE_LABELS) return week;
  for (let to = today; to < day.to; to += HOUR) {
    if (loaded.count({ from: loaded.from, to }) >= GUIDE_LABELS) return { from: loaded.from, to };
  }
  return undefined;
}

function gaugeOf(instance: AlertInstance, calibration: Calibration | undefined): TestStatistic {
  const minDrop = minDropOf(instance);
  return calibration
    ? estimatedAucGauge(calibration, minDrop)
    : gaugeFor(instance.rule.metric, instance.class, minDrop);
}

function underPolicy(history: SummarySource, { rule }: AlertInstance, stored: Summary): Summary {
  return needsLabels(rule) ? stored.withPolicy(history.policy) : stored;
}

async function learnCalibration(
  history: SummarySource,
  { selection, version }: AlertInstance,
  day: Span,
): Promise<Calibration | undefined> {
  const chance = (await loadCalibration(history, selection))?.chance;
  const scores = chance && allScores(await summaryOf(history, selection, { from: version.firstAt, to: day.to }));
  return scores && calibrate(scores, chance);
}

/** Read again when the model has a tenth more labels or, while it has too few to be used, any more. */
async function loadOther(
  history: SummarySource,
  instance: AlertInstance,
  kit: Kit,
  isPinnedNow: boolean,
): Promise<Baseline | undefined> {
  const others = history.model.versions.filter(({ name }) => isPinnedNow || name !== instance.version.name);
  const labelled = others.reduce((sum, version) => sum + history.labelledIn(version), 0);
  if (!kit.other || labelled > kit.other.labelled * (kit.other.baseline ? 1.1 : 1)) {
    const source = isPinnedNow
      ? pinnedPeriod(history, instance, pinOf(instance), "firstLabelledAt")
      : await predecessorPeriod(history, instance);
    const stored = source && (await measureSource(history, instance, kit.statistic, source));
    kit.other = { baseline: stored && completeBaseline(kit.statistic, stored, source.version), labelled };
  }
  return kit.other.baseline;
}

async function measureSource(
  history: SummarySource,
  instance: AlertInstance,
  statistic: TestStatistic,
  { selection, span }: BaselinePeriod,
) {
  const to = Math.min(span.to, (needsLabels(instance.rule) ? history.settledUntil : undefined) ?? span.to);
  const ranges = await hoursOf(history, { selection, span: { from: span.from, to } });
  const summaries = ranges.map((range) => underPolicy(history, instance, range.summary()));
  const { slice } = statistic.slicer(summaries);
  return measureBaseline(statistic, new Timeline(ranges, summaries.map(slice)), { from: ranges[0]?.from ?? to, to });
}
