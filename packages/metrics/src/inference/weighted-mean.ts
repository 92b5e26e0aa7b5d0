import type { MeanSums } from "../core/cases.ts";
import { effectiveSize } from "../core/metric-value.ts";

/** A weighted mean and the variance of that mean, which is null for a single sample. */
export function weightedMean({ w, w2, wx, w2x, w2x2 }: MeanSums): { mean: number; variance: number | null } {
  const mean = wx / w;
  const size = effectiveSize(w, w2);
  if (size < 1 + 1e-9) return { mean, variance: null };
  const scatter = Math.max(w2x2 - 2 * mean * w2x + mean * mean * w2, 0);
  return { mean, variance: ((scatter / w / w) * size) / (size - 1) };
}
