import { Z_95 } from "../core/metric-value.ts";
import { twoSidedP } from "../numeric/normal-tail.ts";

/** How a z statistic on `labels` labels is judged at the 5% level. */
interface Test {
  /** The half-width of the 95% interval, in standard errors. */
  criticalValue(labels: number): number;
  p(z: number, labels: number): number;
}

/** For a question that is asked once. */
export const FIXED_TEST: Test = { criticalValue: () => Z_95, p: twoSidedP };

const ALPHA = 0.05;
/** The variance of the mixture, which makes the interval tightest at about 5,000 labels. */
const RHO_SQUARED = (-2 * Math.log(ALPHA) + Math.log(1 - 2 * Math.log(ALPHA))) / 5000;

/**
 * For a question that is asked again as labels arrive: its intervals hold at all looks together. This is the asymptotic
 * confidence sequence of Waudby-Smith and others, "Time-uniform central limit theory", with a normal mixture.
 * @example the critical value is 3.3 at 1,000 labels, 3.0 at 5,000 and 3.7 at a million
 */
export const SEQUENTIAL_TEST: Test = {
  criticalValue(labels) {
    const m = labels * RHO_SQUARED;
    return Math.sqrt(((m + 1) / m) * (Math.log1p(m) - 2 * Math.log(ALPHA)));
  },
  p(z, labels) {
    const m = labels * RHO_SQUARED;
    return Math.min(Math.exp((Math.log1p(m) - (z * z * m) / (m + 1)) / 2), 1);
  },
};

/**
 * How many times `labels` it would take for an estimate that is now `z` standard errors past a limit to pass the test,
 * with `allowance` standard errors to spare. At least 1, and null if no realistic number would do.
 */
export function growthToPass(test: Test, z: number, labels: number, allowance = 0): number | null {
  const passes = (growth: number) => z * Math.sqrt(growth) >= test.criticalValue(labels * growth) + allowance;
  let [fails, enough] = [1, 1e12];
  if (!passes(enough)) return null;
  for (let step = 0; step < 40; step++) {
    const middle = Math.sqrt(fails * enough);
    if (passes(middle)) enough = middle;
    else fails = middle;
  }
  return enough;
}
