// R² is 1 - mean(e²) / mean(d²), where e is a sample's error and d its label's distance from the mean label.
// By the delta method it varies as the mean of e² - (1 - R²) d² does, over mean(d²).
import type { Cases, Influence, Undefined } from "../../core/cases.ts";
import { effectiveSize } from "../../core/metric-value.ts";
import { meanInfluence, unbiased } from "../../inference/influence.ts";
import { at } from "../../numeric/at.ts";
import type { SumReader } from "./sums.ts";

/** Fourth powers of labels are rounded, and cancel: a mean this many standard deviations from 0 leaves four digits. */
const MOST_DEVIATIONS = 500;

export function r2Influence(cases: Cases): Influence | Undefined {
  // Labels are measured from one of them, so that equal labels have a variance of exactly 0.
  const origin = at(cases.labels, Array.prototype.findIndex.call(cases.weights, Boolean));
  const mean = meanInfluence(cases, (label) => label - origin, "no-labels").value ?? 0;
  const spread = meanInfluence(cases, (label) => (label - origin - mean) ** 2, "no-labels");
  const error = meanInfluence(cases, (label, _, value) => (value - label) ** 2, "no-labels");
  if (error.value === null) return error;
  if (!spread.value || !Number.isFinite(error.value / spread.value)) return { value: null, reason: "constant-labels" };
  const unexplained = error.value / spread.value;
  const effects = error.effects.map((effect, row) => (unexplained * at(spread.effects, row) - effect) / spread.value);
  return { value: 1 - unexplained, size: error.size, effects };
}

/** Null for a single sample, and where the sums do not hold it. */
export function r2Variance(sum: SumReader): number | null {
  const mean = sum("wy") / sum("w");
  const spread = sum("wyy") - mean * sum("wy");
  const correction = unbiased(effectiveSize(sum("w"), sum("w2")));
  const isPrecise = Math.abs(mean) <= MOST_DEVIATIONS * Math.sqrt(spread / sum("w"));
  if (sum("format1") !== 0 || !correction || !isPrecise) return null;
  const unexplained = sum("we2") / spread;
  const e2d2 = sum("w2e2y2") - mean * (2 * sum("w2e2y") - mean * sum("w2e2"));
  const d4 =
    sum("w2y4") - mean * (4 * sum("w2y3") - mean * (6 * sum("w2y2") - mean * (4 * sum("w2y") - mean * sum("w2"))));
  const squares = Math.max(sum("w2e4") - unexplained * (2 * e2d2 - unexplained * d4), 0);
  const variance = (squares / spread / spread) * correction ** 2;
  return Number.isFinite(variance) ? variance : null;
}
