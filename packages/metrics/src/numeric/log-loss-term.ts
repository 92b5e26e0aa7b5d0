/** One sample's log loss, from the probability given to its true class. Clipped as in scikit-learn, so it is finite. */
export function logLossTerm(probability: number): number {
  return -Math.log(Math.min(Math.max(probability, Number.EPSILON), 1 - Number.EPSILON));
}
