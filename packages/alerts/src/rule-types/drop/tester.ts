import { DAY, HOUR } from "@rocwatch/api";
import type { Summary } from "@rocwatch/metrics";
import { allScores } from "@rocwatch/metrics/internal";
import { floorTo, loadCalibration, type Span, type SummarySource } from "@rocwatch/monitor";
import {
  hoursOf,
  isPinned,
  type Pin,
  pinnedSource,
  predecessorSource,
  type Source,
  summaryOf,
} from "../../baselines/sources.ts";
import type { Progress, RuleState } from "../../core/state.ts";
import { needsLabels } from "../../engine/active-rules.ts";
import type { Subject } from "../../engine/instances.ts";
import type { Bucket, Loaded } from "../../event-time/bucket-reader.ts";
import { type Baseline, completeBaseline, measureBaseline, type StoredBaseline } from "./baseline.ts";
import { type Calibration, calibrate, estimatedAucGauge } from "./statistics/calibrated.ts";
import { gaugeFor } from "./statistics/choose.ts";
import type { Gauge } from "./statistics/test-statistic.ts";
import { Slices } from "./stats-cache.ts";
import { testDay } from "./test-day.ts";
import { Timeline } from "./timeline.ts";

const GUIDE_LABELS = 500;

interface Reading {
  day: Span;
  loaded: Loaded;
  load(options: { whole: boolean }): Promise<Loaded>;
}

/** What is worked out again only when the settings change or, for an estimate that is still learning, once a day. */
interface Kit {
  key: string;
  gauge: Gauge;
  calibration: Calibration | undefined;
  slices?: Slices;
  guidedUntil?: number | undefined;
  /** The pinned baseline or the predecessor's, and the model's labels when it was read. */
  other?: { baseline: Baseline | undefined; labelled: number };
}

const pinOf = ({ rule }: Subject): Pin => ("baseline" in rule ? rule.baseline : undefined);
const minDropOf = ({ rule }: Subject): number | undefined => ("minDrop" in rule ? rule.minDrop : undefined);

/** Reads what the drop rule needs for one subject, and keeps what is costly. */
export class DropRunner {
  #kit: Kit | undefined;

  isPinned(subject: Subject, state: RuleState): boolean {
    return state.baselineFrom === undefined && isPinned(subject, pinOf(subject));
  }

  /** False while an estimate has no labels to be calibrated on. */
  async isReady(
    past: SummarySource,
    subject: Subject,
    stored: StoredBaseline | undefined,
    day: Span,
  ): Promise<boolean> {
    return (await this.#loadKit(past, subject, stored, day)) !== undefined;
  }

  /** Returns the subject's own baseline, if that is complete. */
  async test(
    progress: Progress,
    past: SummarySource,
    subject: Subject,
    stored: StoredBaseline | undefined,
    reading: Reading,
  ) {
    const { state } = progress;
    const kit = await this.#loadKit(past, subject, stored, reading.day);
    if (!kit) return stored;
    const { gauge, calibration } = kit;

    const isPinnedNow = this.isPinned(subject, state);
    const hasPredecessor =
      state.baselineFrom === undefined && (!stored || state.incident?.against?.version !== undefined);
    const other = isPinnedNow || hasPredecessor ? await loadOther(past, subject, kit, isPinnedNow) : undefined;
    if (isPinnedNow && !other) return stored;

    const read = ({ summary }: Bucket): Summary | undefined => summary && underPolicy(past, subject, summary());
    const guide = gauge.glance && guideSpan(reading);
    let timeline = kit.guidedUntil === guide?.to ? kit.slices?.timeline(reading.loaded.buckets, read) : undefined;
    if (!timeline) {
      const { buckets } = reading.loaded.buckets.every(({ summary }) => summary)
        ? reading.loaded
        : await reading.load({ whole: true });
      kit.slices = new Slices(
        gauge,
        buckets,
        read,
        guide && (await summaryOf(past, subject.selection, guide)).withPolicy(past.policy),
      );
      kit.guidedUntil = guide?.to;
      timeline = kit.slices.whole(buckets);
    }
    const setup = { day: reading.day, gauge, timeline, tiers: past.tiers, siblings: subject.siblings, stored };
    const references = isPinnedNow ? { pinned: other } : { predecessor: other };
    const complete = testDay(progress, { ...setup, ...references, mayFire: !subject.version.shadow });
    return stored ?? (complete && { ...complete, calibration });
  }

  /** The same period, with the labels that have come since it was measured. */
  async measureAgain(past: SummarySource, subject: Subject, stored: StoredBaseline): Promise<StoredBaseline> {
    const gauge = gaugeOf(subject, stored.calibration);
    const measured = await measureSource(past, subject, gauge, { selection: subject.selection, span: stored });
    return measured ? { ...measured, from: stored.from, to: stored.to, calibration: stored.calibration } : stored;
  }

  async #loadKit(
    past: SummarySource,
    subject: Subject,
    stored: StoredBaseline | undefined,
    day: Span,
  ): Promise<Kit | undefined> {
    const isEstimate = !needsLabels(subject.rule);
    const key = JSON.stringify([
      isEstimate && !stored && floorTo(day.from, DAY),
      isEstimate && stored?.to,
      subject.rule,
      subject.selection,
    ]);
    if (this.#kit?.key === key) return this.#kit;
    const calibration = stored?.calibration ?? (isEstimate ? await learnCalibration(past, subject, day) : undefined);
    this.#kit = isEstimate && !calibration ? undefined : { key, calibration, gauge: gaugeOf(subject, calibration) };
    return this.#kit;
  }
}

/**
 * The labels that AUC's bins are laid out by: the week before today, or a young version's first hours. They are the same
 * however the day is stepped through, so a live server and a backtest fire in the same minute.
 */
function guideSpan({ day, loaded }: Reading): Span | undefined {
  const today = floorTo(day.from, DAY);
  const week = { from: Math.max(today - 7 * DAY, loaded.from), to: today };
  if (loaded.count(week) >= GUIDE_LABELS) return week;
  for (let to = today; to < day.to; to += HOUR) {
    if (loaded.count({ from: loaded.from, to }) >= GUIDE_LABELS) return { from: loaded.from, to };
  }
  return undefined;
}

function gaugeOf(subject: Subject, calibration: Calibration | undefined): Gauge {
  const minDrop = minDropOf(subject);
  return calibration ? estimatedAucGauge(calibration, minDrop) : gaugeFor(subject.rule.metric, subject.class, minDrop);
}

function underPolicy(past: SummarySource, { rule }: Subject, stored: Summary): Summary {
  return needsLabels(rule) ? stored.withPolicy(past.policy) : stored;
}

async function learnCalibration(
  past: SummarySource,
  { selection, version }: Subject,
  day: Span,
): Promise<Calibration | undefined> {
  const chance = await loadCalibration(past, selection);
  const scores = chance && allScores(await summaryOf(past, selection, { from: version.firstAt, to: day.to }));
  return scores && calibrate(scores, chance);
}

/** Read again when the model has a tenth more labels or, while it has too few to be used, any more. */
async function loadOther(
  past: SummarySource,
  subject: Subject,
  kit: Kit,
  isPinnedNow: boolean,
): Promise<Baseline | undefined> {
  const others = past.model.versions.filter(({ name }) => isPinnedNow || name !== subject.version.name);
  const labelled = others.reduce((sum, version) => sum + past.labelledIn(version), 0);
  if (!kit.other || labelled > kit.other.labelled * (kit.other.baseline ? 1.1 : 1)) {
    const source = isPinnedNow
      ? pinnedSource(past, subject, pinOf(subject), "firstLabelledAt")
      : await predecessorSource(past, subject);
    const stored = source && (await measureSource(past, subject, kit.gauge, source));
    kit.other = { baseline: stored && completeBaseline(kit.gauge, stored, source.version), labelled };
  }
  return kit.other.baseline;
}

async function measureSource(past: SummarySource, subject: Subject, gauge: Gauge, { selection, span }: Source) {
  const to = Math.min(span.to, (needsLabels(subject.rule) ? past.settledUntil : undefined) ?? span.to);
  const pieces = await hoursOf(past, { selection, span: { from: span.from, to } });
  const summaries = pieces.map((piece) => underPolicy(past, subject, piece.summary()));
  const { slice } = gauge.slicer(summaries);
  return measureBaseline(gauge, new Timeline(pieces, summaries.map(slice)), { from: pieces[0]?.from ?? to, to });
}
