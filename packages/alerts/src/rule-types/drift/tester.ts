import { DAY, HOUR } from "@rocwatch/api";
import type { Rule } from "@rocwatch/config";
import type { Psi } from "@rocwatch/metrics/internal";
import { floorTo, type Span, type SummarySource } from "@rocwatch/monitor";
import { type BaselinePeriod, isDueForReread, pinnedPeriod, type ReadStamp } from "../../baselines/sources.ts";
import { type AlertInstance, referenceOf } from "../../core/instance.ts";
import type { LoadedBuckets } from "../../event-time/bucket-reader.ts";
import { stepHold, type Verdict } from "../../event-time/hold.ts";
import { rollingSteps } from "../../event-time/rolling-steps.ts";
import type { DayTester, LoadedDay } from "../../event-time/step-by-day.ts";
import { type DriftBaseline, type DriftState, ownPeriod, readDriftBaseline, referenceBaseline } from "./baseline.ts";

export type DriftRule = Rule & { type: "drift" };

const DEFAULTS = { max: 0.2, minPredictions: 300, windows: [HOUR, 6 * HOUR, DAY] };
/**
 * With many classes and few predictions, sampling noise alone can pass the limit. To fire, it must be under this share
 * of the PSI.
 */
const NOISE_SHARE = 0.25;

/** The shortest default window that holds 1.5 times the least number of predictions, at last week's rate. */
function defaultWindow({ version }: AlertInstance, loaded: LoadedBuckets, today: number, least: number): number {
  const from = Math.max(version.firstAt, today - 7 * DAY);
  if (from >= today) return HOUR;
  const rate = loaded.count({ from: floorTo(from, DAY), to: today }) / (today - from);
  return DEFAULTS.windows.find((window) => rate * window >= 1.5 * least) ?? 7 * DAY;
}

/** An alert resolves only below half of the limit, so that it does not flap around the limit. */
function verdictOf({ value, noise }: Psi, max: number, labelled: number, source: BaselinePeriod | undefined): Verdict {
  if (value <= max || noise >= NOISE_SHARE * value) return { kind: value - noise < max / 2 ? "fine" : "unclear" };
  const against = source ? { ...source.span, version: source.version } : { from: 0, to: 0, isReference: true };
  return { kind: "breach", finding: { value, labelled, baseline: max, against } };
}

/** Tests the PSI of each window's outputs against the baseline, which it caches. */
export class DriftTester implements DayTester<DriftRule> {
  #known: (ReadStamp & { key: string; baseline: DriftBaseline }) | undefined;
  #reference: { key: string; baseline: DriftBaseline | undefined } | undefined;

  async test({ history, instance, progress, buckets, loaded }: LoadedDay<DriftRule>): Promise<void> {
    const { rule } = instance;
    const state: DriftState = progress.state;
    const { max = DEFAULTS.max, minPredictions = DEFAULTS.minPredictions } = rule;
    const length = rule.window ?? defaultWindow(instance, loaded, floorTo(state.cursor, DAY), minPredictions);
    const hold = { window: length, for: rule.for ?? 0, mayFire: !instance.version.shadow && !rule.hasLapsed };
    const pinned =
      state.baselineFrom === undefined ? pinnedPeriod(history, instance, rule.baseline, "firstAt") : undefined;
    const isChosen = state.baselineFrom !== undefined || rule.baseline !== undefined;
    const reference = isChosen ? undefined : await this.#loadReference(history, instance);

    for (const { step, window, summary } of await rollingSteps(history, instance.selection, buckets, length)) {
      if (step.to <= state.windowsFrom) continue;
      const { incident, holding } = state;
      const breachFrom = incident?.onset ?? (holding ? holding.since - length : window.from);
      const source = reference
        ? undefined
        : (pinned ?? (await ownPeriod(history, instance, state, Math.min(window.from, breachFrom))));
      const baseline = source ? await this.#load(history, source, pinned ? [] : (state.episodes ?? [])) : reference;

      const stored = summary();
      const isOwnPeriod = source !== undefined && source.version === undefined && window.from < source.span.to;
      const hasData = !isOwnPeriod && baseline?.isUsable && stored.predictions >= minPredictions;
      const labelled = stored.predictions;
      const psi = hasData ? baseline.measure(window, stored) : undefined;
      stepHold(progress, hold, step, psi ? verdictOf(psi, max, labelled, source) : { kind: "no-data" });
      progress.observe({ ...(psi ? { value: psi.value } : { value: null, reason: "too-few" }), labelled, at: step.to });
      if (incident && !state.incident && !pinned && !reference && state.learntUntil === undefined) {
        state.episodes = [...(state.episodes ?? []), { from: incident.onset, to: step.to }];
      }
    }
  }

  /** A reference has no segments. */
  async #loadReference(history: SummarySource, instance: AlertInstance): Promise<DriftBaseline | undefined> {
    const reference = instance.selection.segment === undefined ? await referenceOf(history, instance) : undefined;
    if (!reference) return undefined;
    if (this.#reference?.key !== reference.key)
      this.#reference = { key: reference.key, baseline: referenceBaseline(reference.summary()) };
    return this.#reference.baseline;
  }

  /** A baseline that was too small to use is read again after any change. */
  async #load(history: SummarySource, source: BaselinePeriod, episodes: readonly Span[]): Promise<DriftBaseline> {
    const [key, { revision }] = [JSON.stringify([source, episodes]), history.model];
    const known = this.#known;
    if (
      known?.key === key &&
      (known.baseline.isUsable ? !isDueForReread(known, revision) : known.revision === revision)
    )
      return known.baseline;
    const baseline = await readDriftBaseline(history, source, episodes);
    this.#known = { key, revision, readAt: Date.now(), baseline };
    return baseline;
  }
}
