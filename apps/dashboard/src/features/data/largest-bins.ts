import type { FeatureDistributionResponse } from "@rocwatch/api";
import { formatExact } from "../../format/numbers.ts";

type Bin = FeatureDistributionResponse["bins"][number];

/**
 * At most `most` bins of values, in their own order. Those that are smallest on both sides are added up in one bin.
 * The bins of missing and of new values are always kept.
 */
export function largestBins(bins: Bin[], most: number): Bin[] {
  const values = bins.filter(({ kind }) => kind === "value");
  if (values.length <= most) return bins;
  const size = ({ reference, current }: Bin): number => Math.max(reference, current);
  const small = new Set(values.toSorted((a, b) => size(b) - size(a)).slice(most - 1));
  const sum = (side: "reference" | "current"): number => [...small].reduce((total, bin) => total + bin[side], 0);
  const label = `${formatExact(small.size)} other values`;
  return [
    ...values.filter((bin) => !small.has(bin)),
    { kind: "other", label, reference: sum("reference"), current: sum("current") },
    ...bins.filter(({ kind }) => kind !== "value"),
  ];
}
