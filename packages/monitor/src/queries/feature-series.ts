// Features' drift over time: one feature by any step, and every feature by day.
import {
  DAY,
  type FeatureHeatmapResponse,
  type FeatureSeriesQuery,
  type FeatureSeriesResponse,
  type FeaturesQuery,
  HOUR,
  writeDuration,
  writeTime,
} from "@rocwatch/api";
import { featureDrift } from "@rocwatch/metrics/internal";
import { LRUCache } from "lru-cache";
import { MonitorError } from "../errors.ts";
import type { ProfileSet } from "../features/profile-set.ts";
import type { KnownFeature, ProfileRange } from "../features/source.ts";
import { cachePrefix } from "../rollup/cache-prefix.ts";
import type { History } from "../rollup/history.ts";
import { ceilTo, floorTo } from "../rollup/tiers.ts";
import { featureScope } from "./feature-scope.ts";
import { requireFeature } from "./features.ts";

type Figures = Pick<FeatureSeriesResponse["points"][number], "psi" | "missing" | "mean" | "shifted">;
type Scope = Awaited<ReturnType<typeof featureScope>>;

const MAX_POINTS = 2400;
const DEFAULT_POINTS = 200;
const DEFAULT_STEPS = [HOUR, 6 * HOUR, DAY, 7 * DAY];
const MAX_DAYS = 92;
const NO_ROWS: Figures = { psi: null, missing: null, mean: null, shifted: false };

/** An open dashboard asks again after every change, and only the newest step differs. */
const cache = new LRUCache<string, Figures>({ max: 100_000 });

/** Reads the ranges between `edges`, and gives a function that measures one feature in each. */
async function measurer({ features }: History, { selection, baseline, against, referenceKey }: Scope, edges: number[]) {
  const ranges = (await features?.ranges(selection.versions, edges)) ?? [];
  const prefix = cachePrefix([features?.id, selection.versions, against, referenceKey, baseline.rows]);
  const decoded = new Map<ProfileRange, ProfileSet>();
  const measure = (feature: KnownFeature): Figures[] =>
    ranges.map((range) => {
      if (range.rows === 0) return NO_ROWS;
      const key = [prefix, range.from, range.to, range.revision, feature.position, feature.categorical].join();
      const cached = cache.get(key);
      if (cached) return cached;
      const profiles = decoded.get(range) ?? range.profiles();
      decoded.set(range, profiles);
      const { psi, missing, mean, shifted } = featureDrift(
        baseline.profile(feature.name),
        profiles.profile(feature.name),
        feature,
      );
      cache.set(key, { psi, missing, mean, shifted });
      return { psi, missing, mean, shifted };
    });
  return { ranges, measure };
}

function edgesOf(from: number, to: number, step: number): number[] {
  const length = (ceilTo(to, step) - floorTo(from, step)) / step;
  if (length > MAX_POINTS)
    throw new MonitorError(
      "bad-query",
      `a feature's series has at most ${MAX_POINTS} points, got ${length}: use a longer step`,
    );
  return Array.from({ length: length + 1 }, (_, i) => floorTo(from, step) + i * step);
}

export async function readFeatureSeries(history: History, query: FeatureSeriesQuery): Promise<FeatureSeriesResponse> {
  const scope = await featureScope(history, query);
  const { span, tiers, against } = scope;
  const feature = requireFeature(history, scope.known, query.feature);
  const finest = tiers.finest(span.from);
  const step =
    query.step ??
    DEFAULT_STEPS.find((size) => size >= finest && (span.to - span.from) / size <= DEFAULT_POINTS) ??
    28 * DAY;
  if (step % tiers.finest(floorTo(span.from, step)) !== 0) {
    const message = `step must be whole hours, or whole days before ${writeTime(tiers.hoursFrom)}, got ${writeDuration(step)}`;
    throw new MonitorError("bad-query", message);
  }
  const { ranges, measure } = await measurer(history, scope, edgesOf(span.from, span.to, step));
  const figures = measure(feature);
  const points = ranges.map(({ from, rows }, i) => ({ time: writeTime(from), rows, ...(figures[i] ?? NO_ROWS) }));
  return { feature: feature.name, against, step: writeDuration(step), points };
}

export async function readFeatureHeatmap(history: History, query: FeaturesQuery): Promise<FeatureHeatmapResponse> {
  const scope = await featureScope(history, query);
  const to = ceilTo(scope.span.to, DAY);
  const { ranges, measure } = await measurer(
    history,
    scope,
    edgesOf(Math.max(scope.span.from, to - MAX_DAYS * DAY), to, DAY),
  );
  const inBaseline = new Set(scope.baseline.names);
  const largest = ({ psi }: { psi: (number | null)[] }): number => Math.max(0, ...psi.map((value) => value ?? 0));
  const features = scope.known.flatMap((feature) => {
    const days = measure(feature);
    if (!inBaseline.has(feature.name) && days.every(({ missing }) => (missing ?? 1) === 1)) return [];
    return { name: feature.name, psi: days.map(({ psi }) => psi), shifted: days.map(({ shifted }) => shifted) };
  });
  return {
    against: scope.against,
    days: ranges.map(({ from }) => writeTime(from)),
    rows: ranges.map(({ rows }) => rows),
    features: features.sort((a, b) => largest(b) - largest(a)),
  };
}
