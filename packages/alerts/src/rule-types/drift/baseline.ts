import { DAY, HOUR } from "@rocwatch/api";
import { createSummary, type Summary } from "@rocwatch/metrics";
import { addHistograms, outputBinner, outputPsi, type Psi } from "@rocwatch/metrics/internal";
import { BASELINE, floorTo, type Span, type SummarySource } from "@rocwatch/monitor";
import { type BaselinePeriod, hoursOf } from "../../baselines/sources.ts";
import type { AlertInstance } from "../../core/instance.ts";
import type { RuleState } from "../../core/state.ts";

const LEAST_PREDICTIONS = 500;

/** Part of the store format. */
export interface DriftState extends RuleState {
  /** The end of the baseline, once it is complete. */
  learntUntil?: number;
  /** The incidents before that, which the baseline leaves out. */
  episodes?: Span[];
}

export interface DriftBaseline {
  isUsable: boolean;
  measure(window: Span, summary: Summary): Psi;
}

/**
 * Two PSI values are computed for a window, and the smaller is used. One is against the whole baseline, without the
 * incidents in `episodes`, so that they do not make normal traffic look new. The other is against the baseline's same
 * hours of the day, incidents included, so that a daily cycle fires only the first time.
 */
export async function readDriftBaseline(
  history: SummarySource,
  source: BaselinePeriod,
  episodes: readonly Span[],
): Promise<DriftBaseline> {
  const hours = await hoursOf(history, source);
  const usual = createSummary(history.model.task);
  for (const hour of hours) if (!episodes.some(({ from, to }) => from < hour.to && hour.from < to)) hour.summary(usual);
  const histogramOf = outputBinner(usual);
  const whole = histogramOf(usual);
  const hourly = hours
    .filter(({ from, to }) => to - from <= HOUR)
    .map((hour) => ({ at: Math.floor(hour.from / HOUR) % 24, parts: histogramOf(hour.summary()) }));
  const byHour = Array.from({ length: 24 }, (_, at) =>
    addHistograms(hourly.flatMap((hour) => (hour.at === at ? hour.parts : []))),
  );
  return {
    isUsable: whole.size >= LEAST_PREDICTIONS,
    measure({ from, to }, summary) {
      const seen = histogramOf(summary);
      // Each hour of the day is weighted by how much of it the window covers.
      const shares = [];
      for (let hour = floorTo(from, HOUR); hour < to && to - from < DAY; hour += HOUR) {
        const [{ weights, size }, share] = [
          byHour[(hour / HOUR) % 24] ?? addHistograms([]),
          (Math.min(hour + HOUR, to) - Math.max(hour, from)) / HOUR,
        ];
        shares.push({
          weights: new Map([...weights].map(([key, weight]) => [key, weight * share])),
          size: size * share,
        });
      }
      const sameHours = addHistograms(shares);
      const [ofWhole, ofSameHours] = [
        outputPsi(whole, seen),
        sameHours.size >= LEAST_PREDICTIONS / 2 && outputPsi(sameHours, seen),
      ];
      return ofSameHours && ofSameHours.value < ofWhole.value ? ofSameHours : ofWhole;
    },
  };
}

/** A reference has no hours of the day. Undefined if it has too few outputs, such as one of features alone. */
export function referenceBaseline(reference: Summary): DriftBaseline | undefined {
  if (reference.predictions < LEAST_PREDICTIONS) return undefined;
  const histogramOf = outputBinner(reference);
  const whole = histogramOf(reference);
  return { isUsable: true, measure: (_window, summary) => outputPsi(whole, histogramOf(summary)) };
}

/**
 * The version's own baseline period: its first week, or longer if that has too few predictions. Until then it is
 * everything before `time`, extended every hour on the first day and every six hours after that.
 */
export async function ownPeriod(
  history: SummarySource,
  { version, selection }: AlertInstance,
  state: DriftState,
  time: number,
): Promise<BaselinePeriod> {
  const { tiers } = history;
  const from = state.baselineFrom === undefined ? tiers.floor(version.firstAt) : tiers.ceil(state.baselineFrom);
  const before = tiers.floor(floorTo(time, time - from > DAY + 6 * HOUR ? 6 * HOUR : HOUR));
  const weekEnd = floorTo(from, DAY) + BASELINE.days * DAY;
  for (const end of before >= weekEnd ? [weekEnd, before] : []) {
    if (state.learntUntil !== undefined) break;
    const [{ predictions = 0 } = {}] = await history.ranges(selection, [from, end]);
    if (predictions >= BASELINE.labels) state.learntUntil = end;
  }
  return { selection, span: { from, to: Math.max(state.learntUntil ?? before, from) } };
}
