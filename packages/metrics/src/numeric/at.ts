/** Reads a numeric array at an index that the caller knows to be in range. A slip shows up as NaN. */
export function at(values: ArrayLike<number>, index: number): number {
  return values[index] ?? Number.NaN;
}
