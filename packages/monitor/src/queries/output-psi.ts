import { createSummary, type Summary } from "@rocwatch/metrics";
import { outputBinner, outputPsi } from "@rocwatch/metrics/internal";
import type { Selection, SummarySource } from "../rollup/history.ts";
import { firstPredictionAt, referenceFor, weekFrom } from "./baseline.ts";

/** Measures the PSI of a summary's outputs from this baseline's. Undefined if the baseline is empty. */
export function psiFrom(baseline: Summary): ((summary: Summary) => number) | undefined {
  if (baseline.predictions === 0) return undefined;
  const bin = outputBinner(baseline);
  const before = bin(baseline);
  return (summary) => outputPsi(before, bin(summary)).value;
}

/** The baseline is the reference, if it has outputs, or else the selection's first seven days. */
export async function loadOutputPsi(history: SummarySource, selection: Selection) {
  const reference = (await referenceFor(history, selection))?.summary();
  if (reference && reference.predictions > 0) return psiFrom(reference);
  const { from, to } = weekFrom(firstPredictionAt(history, selection));
  const [week] = await history.ranges(selection, [from, to]);
  return psiFrom(week?.summary() ?? createSummary(history.model.task));
}
