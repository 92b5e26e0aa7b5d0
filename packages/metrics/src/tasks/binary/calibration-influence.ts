import { notProbabilities } from "../../classification/probability-loss.ts";
import { type Cases, type Influence, squaredWeightAt, type Undefined } from "../../core/cases.ts";
import { meanInfluence } from "../../inference/influence.ts";
import { at } from "../../numeric/at.ts";
import { CALIBRATION_BINS, calibrationBinOf } from "./part.ts";

/**
 * Calibration error is the mean of score minus label, with the sign of each sample's bin. Noise alone gives a
 * calibrated bin an error of √(2/π) standard errors, so that much is allowed for as bias, and less as a bin's error
 * stands out from its noise. O(n).
 */
export function calibrationErrorInfluence(cases: Cases): Influence | Undefined {
  const unusable = notProbabilities(cases);
  if (unusable) return unusable;
  const [gaps, variances] = [new Float64Array(CALIBRATION_BINS), new Float64Array(CALIBRATION_BINS)];
  let weight = 0;
  for (let row = 0; row < cases.labels.length; row++) {
    const score = at(cases.outputs, row);
    const [bin, gap] = [calibrationBinOf(score), score - at(cases.labels, row)];
    weight += at(cases.weights, row);
    gaps[bin] = at(gaps, bin) + at(cases.weights, row) * gap;
    variances[bin] = at(variances, bin) + squaredWeightAt(cases, row) * gap * gap;
  }
  const signed = (label: number, _: number, score: number) =>
    Math.sign(at(gaps, calibrationBinOf(score))) * (score - label);
  const found = meanInfluence(cases, signed, "no-labels");
  if (found.value === null) return found;
  const noise = (variance: number, bin: number): number =>
    variance && Math.sqrt((2 * variance) / Math.PI) * Math.exp(-(at(gaps, bin) ** 2) / variance / 4);
  return { ...found, bias: variances.reduce((sum, variance, bin) => sum + noise(variance, bin), 0) / weight };
}
