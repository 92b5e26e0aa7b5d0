/**
 * The chance that a standard normal is further from 0 than `z`, to about 12 digits.
 * @example twoSidedP(1.96) // 0.04999579
 */
export function twoSidedP(z: number): number {
  const x = Math.abs(z);
  const density = Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI);
  if (x < 3) {
    let sum = 0;
    for (let k = 1, term = x; term > 1e-17 * sum; k += 2, term *= (x * x) / k) sum += term;
    return 1 - 2 * density * sum;
  }
  // Laplace's continued fraction, which keeps its digits in the tail.
  let fraction = x;
  for (let k = 100; k > 0; k--) fraction = x + k / fraction;
  return (2 * density) / fraction;
}
