import { commonLength, requireNumbers, requireWeights } from "../../core/columns.ts";
import { LIMITS } from "../../core/summary.ts";
import { addPair, newRegressionSums, type RegressionSource } from "./sums.ts";

export interface RegressionData {
  labels: ArrayLike<number>;
  /** The predicted numbers. */
  values: ArrayLike<number>;
  weights?: ArrayLike<number>;
}

export function sumPairs({ labels, values, weights }: RegressionData): RegressionSource {
  const length = commonLength(labels, { values, weights });
  requireNumbers("labels", labels, LIMITS.maxRegressionMagnitude);
  requireNumbers("values", values, LIMITS.maxRegressionMagnitude);
  requireWeights(weights);
  const sums = newRegressionSums();
  for (let i = 0; i < length; i++) addPair(sums, values[i] ?? 0, labels[i] ?? 0, weights?.[i] ?? 1, 1);
  return { sums, predictions: length, labelled: length };
}
