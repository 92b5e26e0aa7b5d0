/** Weight by class at each score, lowest score first. Every curve and ranking metric is computed from this. */
export interface ScoreBins {
  /** The distinct scores while `exact`, and otherwise each bin's lower edge. */
  scores: Float64Array;
  positive: Float64Array;
  negative: Float64Array;
  unlabelled: Float64Array;
  exact: boolean;
}

export function total(weights: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += weights[i] ?? 0;
  return sum;
}

/** How many of the ascending `values` are below `limit`. O(log n). */
export function countBelow(values: ArrayLike<number>, limit: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((values[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
