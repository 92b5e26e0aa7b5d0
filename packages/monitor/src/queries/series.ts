import {
  DAY,
  HOUR,
  type Metric,
  MINUTE,
  type Point,
  type SeriesQuery,
  type SeriesResponse,
  writeDuration,
  writeTime,
} from "@rocwatch/api";
import type { Summary } from "@rocwatch/metrics";
import { countBelow, findMetric } from "@rocwatch/metrics/internal";
import { MonitorError } from "../errors.ts";
import type { History, SummarySource } from "../rollup/history.ts";
import type { RangeSummary } from "../rollup/range-summary.ts";
import { RollingWindow } from "../rollup/rolling.ts";
import { floorTo, type Span } from "../rollup/tiers.ts";
import { classMetric, loadMetric, metricOf } from "./metric-reader.ts";
import { selectionOf, spanOf } from "./scope.ts";
import { windowMemo } from "./window-memo.ts";

const MAX_POINTS = 20_000;
const DEFAULT_POINTS = 200;
const DEFAULT_STEPS = [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 6 * HOUR, DAY, 7 * DAY];

export async function readSeries(history: History, query: SeriesQuery): Promise<SeriesResponse> {
  const { model, tiers, settledUntil } = history;
  const metric = metricOf(model.task, query);
  const selection = selectionOf(history, query);
  const span = spanOf(history, query);
  const step = query.step ?? defaultStep(span, tiers.finest(span.from));
  const window = query.window ?? step;

  const times = stepStarts(span, step);
  const whole = { from: (times[0] ?? span.from) + step - window, to: (times.at(-1) ?? span.from) + step };
  const read =
    query.class === undefined
      ? await loadMetric(history, selection, metric, query.threshold, whole)
      : loadClassMetric(history, query.class, metric, query.threshold);
  const isKept = (time: number): boolean => step % tiers.finest(time) === 0;
  const windowStart = (time: number): number => tiers.floor(time + step - window);
  const edges = [...new Set(times.filter(isKept).flatMap((time) => [windowStart(time), time, time + step]))].sort(
    (a, b) => a - b,
  );
  const ranges = (await history.ranges(selection, edges)).filter((range) => range.predictions > 0);
  const starts = ranges.map((range) => range.from);

  const rolling = new RollingWindow(history.kind, ranges);
  const { needsCalibration, needsBaseline, needsLabels = true } = findMetric(model.task, metric) ?? {};
  const isFinal = settledUntil === undefined || !(needsLabels || needsCalibration);
  // A metric that also depends on the baseline is not cached.
  const memo =
    needsCalibration || needsBaseline
      ? undefined
      : windowMemo(ranges, [model.task, history.policy, metric, query.threshold, query.class]);
  const [predicted, labelled] = [runningTotal(ranges, "predictions"), runningTotal(ranges, "labelled")];
  const points = times.map((time): Point => {
    if (!isKept(time)) return toPoint(time, { value: null, reason: "detail-expired" });
    const [start, end] = [countBelow(starts, windowStart(time)), countBelow(starts, time + step)];
    const measureWindow = () => read(rolling.moveTo(start, end), { from: windowStart(time), to: time + step });
    const counts = { predictions: predicted(start, end), labelled: labelled(start, end) };
    return {
      ...toPoint(time, memo ? memo(start, end, measureWindow) : measureWindow()),
      labelled: history.labelledIn(counts),
      predictions: counts.predictions,
      volume: predicted(countBelow(starts, time), end),
      provisional: isFinal ? undefined : time + step > (settledUntil ?? 0),
    };
  });
  return { metric, step: writeDuration(step), window: writeDuration(window), points };
}

function loadClassMetric(
  history: SummarySource,
  name: string,
  metric: string,
  threshold?: number,
): (stored: Summary) => Metric {
  if (threshold !== undefined) throw new MonitorError("bad-query", "class and threshold cannot be used together");
  const read = classMetric(history, name, metric);
  return (stored) => read(stored.withPolicy(history.policy));
}

/** Prefix sums: the result gives the total of a count over any consecutive ranges. */
function runningTotal(ranges: readonly RangeSummary[], count: "predictions" | "labelled") {
  const sums = [0];
  for (const range of ranges) sums.push((sums.at(-1) ?? 0) + range[count]);
  return (start: number, end: number): number => (sums[end] ?? 0) - (sums[start] ?? 0);
}

function defaultStep({ from, to }: Span, finest: number): number {
  return DEFAULT_STEPS.find((step) => step >= finest && (to - from) / step <= DEFAULT_POINTS) ?? 28 * DAY;
}

function stepStarts({ from, to }: Span, step: number): number[] {
  const first = floorTo(from, step);
  const length = Math.ceil((to - first) / step);
  if (length > MAX_POINTS) {
    throw new MonitorError("bad-query", `a series has at most ${MAX_POINTS} points, got ${length}: use a longer step`);
  }
  return Array.from({ length }, (_, i) => first + i * step);
}

function toPoint(time: number, metric: Metric): Point {
  const point = { time: writeTime(time), low: null, high: null, labelled: 0, predictions: 0, volume: 0 };
  if (metric.value === null) return { ...point, ...metric };
  return { ...point, value: metric.value, low: metric.low ?? null, high: metric.high ?? null };
}
