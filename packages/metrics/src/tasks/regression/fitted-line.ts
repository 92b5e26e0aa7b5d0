import type { UndefinedReason } from "../../core/metric-value.ts";
import { REGRESSION_METRICS } from "./metrics.ts";
import type { RegressionSource } from "./sums.ts";

export type FittedLine =
  | { slope: number; intercept: number; predict(value: number): number }
  | { slope: null; intercept: null; reason: UndefinedReason };

/**
 * The least-squares line of label on value, from a regression summary. A model that is right on average has slope 1.
 * @example values 1, 2, 3 with labels 3, 5, 7 give slope 2 and intercept 1, and `predict(4)` is 9
 */
export function fittedLine(source: RegressionSource): FittedLine {
  const [slope, intercept] = [
    REGRESSION_METRICS.slope.compute(source, {}),
    REGRESSION_METRICS.intercept.compute(source, {}),
  ];
  if (slope.value === null) return { slope: null, intercept: null, reason: slope.reason };
  if (intercept.value === null) return { slope: null, intercept: null, reason: intercept.reason };
  return { slope: slope.value, intercept: intercept.value, predict: (value) => intercept.value + slope.value * value };
}
