import type { Cases, Undefined } from "./core/cases.ts";
import { type MetricValue, Z_95 } from "./core/metric-value.ts";
import type { Summary, Task } from "./core/summary.ts";
import { estimate, inferenceOf, influenceOf, LEAST_SIZE } from "./estimate.ts";
import { mcNemar } from "./inference/mcnemar.ts";
import { at } from "./numeric/at.ts";
import { twoSidedP } from "./numeric/normal-tail.ts";
import { directionOf } from "./tasks/registry.ts";

/** With the normal quantile of 80% power added. */
const Z_TO_SETTLE = Z_95 + 0.8416212335729143;

export interface Difference {
  a: MetricValue;
  b: MetricValue;
  /** b less a. It has no interval when a group that it rests on is a single sample. */
  difference: MetricValue;
  /** Null without an interval, and where the samples show no spread at all. */
  z: number | null;
  p: number | null;
  /** Of b, at the 5% level. */
  verdict: "better" | "worse" | "undecided";
  /** False when there are too few labels for any verdict. */
  isEnough: boolean;
  /** While undecided: how many times the present labels would settle it four times in five, if the gap is as it looks. */
  growth: number | null;
}

type Side = { value: number; size: number };
type Spread = { z: number; low: number; high: number };

function normalSpread(a: Side, b: Side, variance: number): Spread {
  const [gap, error] = [b.value - a.value, Math.sqrt(variance)];
  return { z: gap === 0 ? 0 : gap / error, low: gap - Z_95 * error, high: gap + Z_95 * error };
}

function judge<S extends Side>(
  task: Task,
  metric: string,
  a: S | Undefined,
  b: S | Undefined,
  spread: (a: S, b: S) => Spread,
) {
  const { isRoot } = inferenceOf(task, metric);
  const shown = (side: S | Undefined): MetricValue =>
    side.value === null ? side : { value: isRoot ? Math.sqrt(side.value) : side.value };
  const open = {
    a: shown(a),
    b: shown(b),
    z: null,
    p: null,
    verdict: "undecided",
    isEnough: false,
    growth: null,
  } as const;
  if (a.value === null) return { ...open, difference: a };
  if (b.value === null) return { ...open, difference: b };

  // A difference of roots is the difference of their squares over their sum.
  const scale = isRoot ? 1 / (Math.sqrt(a.value) + Math.sqrt(b.value) || 1) : 1;
  const value = scale * (b.value - a.value);
  const size = Math.min(a.size, b.size) + 1e-9;
  if (size < 2) return { ...open, difference: { value } };

  const { z, low, high } = spread(a, b);
  const isEnough = size >= LEAST_SIZE;
  const isDecided = isEnough && Math.abs(z) > Z_95;
  const growth = Math.max((Z_TO_SETTLE / z) ** 2, LEAST_SIZE / size);
  return {
    ...open,
    difference: { value, low: scale * low, high: scale * high },
    z: Number.isFinite(z) ? z : null,
    p: twoSidedP(z),
    verdict: isDecided ? (z * directionOf(metric) > 0 ? "better" : "worse") : "undecided",
    isEnough,
    growth: isDecided || !(growth < 1e12) ? null : growth,
  } satisfies Difference;
}

/**
 * Two versions on the same samples, row by row, with the same labels and weights: DeLong's test for AUC, McNemar's for
 * a share of a fixed group, and otherwise the spread of the samples' differences. O(n).
 */
export function pairedDifference(a: Cases, b: Cases, metric: string): Difference {
  const { hit } = inferenceOf(a.task, metric);
  return judge(a.task, metric, influenceOf(a, metric), influenceOf(b, metric), (first, second) => {
    if (hit) return mcNemar(a, b, hit);
    const apart = (effect: number, row: number): number => at(a.weights, row) * (effect - at(first.effects, row));
    return normalSpread(
      first,
      second,
      second.effects.reduce((sum, effect, row) => sum + apart(effect, row) ** 2, 0),
    );
  });
}

/** Two versions on samples of their own, whose variances add. */
export function unpairedDifference(a: Cases | Summary, b: Cases | Summary, metric: string): Difference {
  return judge(a.task, metric, estimate(a, metric), estimate(b, metric), (first, second) =>
    normalSpread(first, second, first.variance + second.variance),
  );
}
