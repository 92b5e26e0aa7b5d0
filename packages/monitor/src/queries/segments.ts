import { type SegmentsQuery, type SegmentsResponse, splitSegment } from "@rocwatch/api";
import { metricNames, type Summary } from "@rocwatch/metrics";
import { directionOf, getOrAdd, HEADLINE_METRIC, measureWithInterval } from "@rocwatch/metrics/internal";
import type { Term } from "@rocwatch/store";
import { CardinalityLimiter, crowdedWarning } from "../ingest/cardinality-limiter.ts";
import type { Reader } from "../reader.ts";
import type { History } from "../rollup/history.ts";
import { classMetric } from "./class-metric.ts";
import { hasEnoughLabels } from "./enough-labels.ts";
import { requireMetric, selectionOf, settledSpan } from "./scope.ts";

/** Room for one name with the default limit of values, beside a few small ones. */
const MAX_SEGMENTS = 1200;
/** How long one snapshot is held before other reads have their turn. */
const TURN_MS = 25;
/** These are best at 1. Others without a direction are best at 0. */
const BEST_AT_ONE = ["calibrationRatio", "slope"];

export function segmentsByName(terms: readonly Term[]): Map<string, string[]> {
  const byName = new Map<string, string[]>();
  for (const { kind, term } of terms)
    if (kind === "segment") getOrAdd(byName, splitSegment(term)[0], () => []).push(term);
  return byName;
}

/** A model's segments, up to the limit. Names with few values come first, so that one with many crowds nothing out. */
export async function listSegments(reader: Reader, model: string, only?: string) {
  const { terms, settings } = await reader.read(model, async ({ model: { id, settings } }, tables) => ({
    terms: await tables.terms.of(id),
    settings,
  }));
  const byName = segmentsByName(terms);
  const crowded = new CardinalityLimiter(terms, settings.maxSegmentValues).fullSegments();
  const wanted = [...byName].flatMap(([name, segments]) => ((only ?? name) === name ? [segments.sort()] : []));
  const all = wanted.sort((a, b) => a.length - b.length).flat();
  return {
    names: [...byName.keys()].sort(),
    chosen: all.slice(0, MAX_SEGMENTS),
    notes: crowded.map((name) => ({ code: "crowded-segment", message: crowdedWarning(model, name, settings) })),
    omitted: Math.max(all.length - MAX_SEGMENTS, 0),
  };
}

export async function eachSegment<T>(
  reader: Reader,
  model: string,
  segments: readonly string[],
  work: (history: History, segment: string) => Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  while (results.length < segments.length) {
    await reader.read(model, async (history) => {
      const deadline = performance.now() + TURN_MS;
      for (const segment of segments.slice(results.length)) {
        results.push(await work(history, segment));
        if (performance.now() > deadline) return;
      }
    });
  }
  return results;
}

type Row = SegmentsResponse["segments"][number];

/** How good a segment could be, by the better end of its interval. */
function atBest({ metric }: Row, name: string): number {
  if (metric.value === null) return Number.MAX_VALUE;
  const { value, low = value, high = value } = metric;
  const [direction, target] = [directionOf(name), Number(BEST_AT_ONE.includes(name))];
  return direction === 0 ? -Math.max(low - target, target - high, 0) : Math.max(direction * low, direction * high);
}

export async function readSegments(reader: Reader, query: SegmentsQuery): Promise<SegmentsResponse> {
  const { span, range, versions, metric, read } = await reader.read(query.model, async (history) => {
    const { task } = history.model;
    const metric = query.metric ?? (query.class === undefined ? HEADLINE_METRIC[task] : "recall");
    if (query.class === undefined) requireMetric(history, metric, metricNames(task));
    const read =
      query.class === undefined
        ? (summary: Summary) => measureWithInterval(summary, metric)
        : classMetric(history, query.class, metric);
    return { ...settledSpan(history, query), ...selectionOf(history, query), metric, read };
  });
  const { chosen, omitted } = await listSegments(reader, query.model, query.name);
  const rows = await eachSegment(reader, query.model, chosen, async (history, segment): Promise<Row> => {
    const summary = (await history.summary({ versions, segment }, span)).withPolicy(history.policy);
    const { predictions, labelled } = summary;
    return {
      segment,
      metric: read(summary),
      predictions,
      labelled,
      isEnough: hasEnoughLabels(summary, query.class),
    };
  });
  const segments = rows
    .filter(({ predictions }) => predictions > 0)
    .sort((a, b) => Number(b.isEnough) - Number(a.isEnough) || atBest(a, metric) - atBest(b, metric));
  return { ...range, metric, segments, omitted };
}
