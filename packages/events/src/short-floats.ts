// A narrow float is read as the shortest decimal that rounds to it, which is what NumPy and Spark print.
// Distinct floats stay distinct and in order, so rankings do not change.

/** Up to here, powers of ten are exact doubles. */
const POWERS = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

function toDigits(value: number, digits: number, magnitude: number): number {
  const scale = POWERS[digits - 1 - magnitude];
  return scale ? Math.round(value * scale) / scale : Number(value.toPrecision(digits));
}

/** @example fromFloat32(Math.fround(0.7)) // 0.7, and not 0.699999988079071 */
export function fromFloat32(value: number): number {
  if (Number.isSafeInteger(value) || !Number.isFinite(value)) return value;
  const magnitude = Math.floor(Math.log10(Math.abs(value)));
  for (let digits = 6; digits <= 9; digits++) {
    const short = toDigits(value, digits, magnitude);
    if (Math.fround(short) === value) return short;
  }
  return value;
}

/** @example fromFloat16(0.0999755859375) // 0.1 */
export function fromFloat16(value: number): number {
  if (Number.isInteger(value) || !Number.isFinite(value)) return value;
  const magnitude = Math.floor(Math.log10(Math.abs(value)));
  for (let digits = 1; digits <= 5; digits++) {
    const short = toDigits(value, digits, magnitude);
    const spacing = 2 ** (Math.max(Math.floor(Math.log2(Math.abs(short))), -14) - 10);
    if (Math.round(short / spacing) * spacing === value) return short;
  }
  return value;
}
