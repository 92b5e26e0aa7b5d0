import { productDifference } from "./expansion.ts";
import { effectiveSize, type MetricValue, undefinedMetric, Z_95 } from "./metric-value.ts";
import { type RegressionSource, SUM } from "./regression-sums.ts";

/** Sums over samples of a weight w and a term x. They add up across sets of samples. */
export interface MeanSums {
  w: number;
  w2: number;
  wx: number;
  w2x: number;
  w2x2: number;
}

/** A weighted mean and the variance of that mean, which is null for a single sample. */
export function weightedMean({ w, w2, wx, w2x, w2x2 }: MeanSums): { mean: number; variance: number | null } {
  const mean = wx / w;
  const size = effectiveSize(w, w2);
  if (size < 1 + 1e-9) return { mean, variance: null };
  const scatter = Math.max(w2x2 - 2 * mean * w2x + mean * mean * w2, 0);
  return { mean, variance: ((scatter / w / w) * size) / (size - 1) };
}

function meanSums({ sums }: RegressionSource, wx: number, w2x: number, w2x2: number): MeanSums {
  const [w, w2] = [sums.value(SUM.w), sums.value(SUM.w2)];
  return { w, w2, wx: sums.value(wx), w2x: sums.value(w2x), w2x2: sums.value(w2x2) };
}

/** The sums behind MSE and its variance. */
export function squaredErrorSums(source: RegressionSource): MeanSums {
  return meanSums(source, SUM.we2, SUM.w2e2, SUM.w2e4);
}

/** The sums behind MAE and its variance. */
export function absoluteErrorSums(source: RegressionSource): MeanSums {
  return meanSums(source, SUM.wAbsE, SUM.w2AbsE, SUM.w2e2);
}

/** A mean of terms that are never negative, to a power. The delta method is applied to its log, as errors are skewed. */
function positiveMean(sums: MeanSums, power: number): MetricValue {
  const { mean, variance } = weightedMean(sums);
  const value = mean ** power;
  if (variance === null) return { value };
  const factor = mean > 0 ? Math.exp((Z_95 * power * Math.sqrt(variance)) / mean) : 1;
  return Number.isFinite(value * factor) ? { value, low: value / factor, high: value * factor } : { value };
}

function bias(source: RegressionSource): MetricValue {
  const { mean: value, variance } = weightedMean(meanSums(source, SUM.we, SUM.w2e, SUM.w2e2));
  if (variance === null) return { value };
  return { value, low: value - Z_95 * Math.sqrt(variance), high: value + Z_95 * Math.sqrt(variance) };
}

/** `a * b - c * d` of four sums. Exact, so labels near 1e9 that differ by 1 keep their variance. */
function cross({ sums }: RegressionSource, a: number, b: number, c: number, d: number): number {
  return productDifference(sums.expansion(a), sums.expansion(b), sums.expansion(c), sums.expansion(d));
}

function r2(source: RegressionSource): MetricValue {
  const spread = cross(source, SUM.w, SUM.wyy, SUM.wy, SUM.wy);
  const value = 1 - (source.sums.value(SUM.w) * source.sums.value(SUM.we2)) / spread;
  return spread > 0 && Number.isFinite(value) ? { value } : undefinedMetric("constant-labels");
}

/** A coefficient of the least-squares line of label on value, from its numerator. */
function coefficient(source: RegressionSource, numerator: number): MetricValue {
  const spread = cross(source, SUM.w, SUM.wvv, SUM.wv, SUM.wv);
  const value = numerator / spread;
  return spread > 0 && Number.isFinite(value) ? { value } : undefinedMetric("constant-values");
}

function mape({ sums }: RegressionSource): MetricValue {
  if (sums.value(SUM.zeroLabels) > 0) return undefinedMetric("zero-label");
  return { value: sums.value(SUM.wRelativeE) / sums.value(SUM.w) };
}

function ifLabelled(measure: (source: RegressionSource) => MetricValue) {
  return (source: RegressionSource) => (source.sums.value(SUM.w) > 0 ? measure(source) : undefinedMetric("no-labels"));
}

export const REGRESSION_METRICS = {
  mse: ifLabelled((s) => positiveMean(squaredErrorSums(s), 1)),
  rmse: ifLabelled((s) => positiveMean(squaredErrorSums(s), 0.5)),
  mae: ifLabelled((s) => positiveMean(absoluteErrorSums(s), 1)),
  mape: ifLabelled(mape),
  r2: ifLabelled(r2),
  bias: ifLabelled(bias),
  slope: ifLabelled((s) => coefficient(s, cross(s, SUM.w, SUM.wvy, SUM.wv, SUM.wy))),
  intercept: ifLabelled((s) => coefficient(s, cross(s, SUM.wy, SUM.wvv, SUM.wv, SUM.wvy))),
};
