import type { Summary } from "@rocwatch/metrics";
import { outputBinner, outputPsi } from "@rocwatch/metrics/internal";

/** Measures the PSI of a summary's outputs from this baseline's. Undefined if the baseline is empty. */
export function psiFrom(baseline: Summary): ((summary: Summary) => number) | undefined {
  if (baseline.predictions === 0) return undefined;
  const bin = outputBinner(baseline);
  const before = bin(baseline);
  return (summary) => outputPsi(before, bin(summary)).value;
}
