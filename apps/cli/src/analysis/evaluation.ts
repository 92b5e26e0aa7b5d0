import { bestFBeta, bestYouden, leastCost, type Report, type ThresholdSource, thresholdRange } from "@rocwatch/metrics";
import type { EvalFlags } from "../settings/file-options.ts";

/** A server's report, plus what only an evaluation of files has. */
export interface Evaluation extends Report {
  from: string | null;
  to: string | null;
  settledUntil?: string | null;
  threshold?: number | null;
  thresholds?: ReturnType<typeof suggestThresholds>;
  segments?: (Report & { segment: string })[];
  duplicates: number;
  skipped: number;
}

export function suggestThresholds(source: ThresholdSource, { beta, costs, floors: [precision, recall] }: EvalFlags) {
  const prices = costs && { falsePositive: costs[0], falseNegative: costs[1] };
  return {
    fBeta: { beta, ...bestFBeta(source, beta) },
    youden: bestYouden(source),
    cost: prices && { ...prices, ...leastCost(source, prices) },
    range: { precision, recall, ...thresholdRange(source, { precision, recall }) },
  };
}
