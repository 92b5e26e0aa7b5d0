import { type BinaryPart, CALIBRATION_BINS } from "./part.ts";

export interface CalibrationPoint {
  meanScore: number;
  positiveRate: number;
  weight: number;
}

/** Ten equal-width bins, less the empty ones, as scikit-learn's `calibration_curve`. Empty unless scores are in [0, 1]. */
export function calibrationCurve({
  positive,
  negative,
}: {
  positive: BinaryPart;
  negative: BinaryPart;
}): CalibrationPoint[] {
  if (!positive.allProbabilities || !negative.allProbabilities) return [];
  return Array.from({ length: CALIBRATION_BINS }, (_, bin) => {
    const [p, n] = [positive.calibrationBin(bin), negative.calibrationBin(bin)];
    const weight = p.weight + n.weight;
    return { meanScore: (p.scoreSum + n.scoreSum) / weight, positiveRate: p.weight / weight, weight };
  }).filter((point) => point.weight > 0);
}
