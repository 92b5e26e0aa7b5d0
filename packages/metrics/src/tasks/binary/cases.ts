import type { CaseGroup } from "../../core/cases.ts";
import type { BinarySummary } from "./summary.ts";

export function* binaryGroups(summary: BinarySummary, byScore: boolean): Generator<CaseGroup> {
  const bins = byScore ? summary.bins() : undefined;
  for (const [label, side] of (["negative", "positive"] as const).entries()) {
    const { weight, squaredWeight, decidedPositive, decidedNegative, decidedPositiveSquaredWeight } = summary[side];
    if (bins) {
      for (const [bin, share] of bins[side].entries())
        if (share > 0) yield [label, 0, bins.scores[bin] ?? 0, share, (share * squaredWeight) / weight];
    } else {
      yield [label, 1, 0, decidedPositive, decidedPositiveSquaredWeight];
      yield [label, 0, 0, decidedNegative, squaredWeight - decidedPositiveSquaredWeight];
    }
  }
}
