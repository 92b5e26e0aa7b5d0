// A monotone map from any finite score to (-32, 32). It is part of the summary format: stored bins depend on it.
// Probabilities are stretched at both ends, so click rates and saturated scores keep their detail, and asinh tapers
// extreme exponents, so a tail down to 1e-300 takes little room. Each of the five stretches has whole units to itself.
const BELOW = -16;
const ZERO = -8;
const ONE = 8;
const ABOVE = 16;

const taper = (logarithm: number): number => Math.asinh(logarithm / 4);
const untaper = (position: number): number => 4 * Math.sinh(position);

export function toAxis(score: number): number {
  if (score > 0 && score < 1) return taper(Math.log(score / (1 - score)));
  if (score < 0) return BELOW - taper(Math.log(-score));
  if (score > 1) return ABOVE + taper(Math.log(score - 1));
  return score === 0 ? ZERO : ONE;
}

/** The inverse of `toAxis`, to rounding error. Always finite. */
export function fromAxis(position: number): number {
  if (position < ZERO) return -Math.min(Math.exp(untaper(BELOW - position)), Number.MAX_VALUE);
  if (position === ZERO) return 0;
  if (position < ONE) return 1 / (1 + Math.exp(-untaper(position)));
  if (position === ONE) return 1;
  return 1 + Math.min(Math.exp(untaper(position - ABOVE)), Number.MAX_VALUE);
}
