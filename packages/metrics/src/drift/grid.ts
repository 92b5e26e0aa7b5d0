// Nested grids over all doubles. The grid of level k drops the k lowest bits of a double, so level 0 is exact, and a
// cell's width is proportional to its distance from 0. That suits heavy tails, and gives 0 a cell to itself.
// Stored profiles depend on these grids.

const double = new Float64Array(1);
const words = new Uint32Array(double.buffer);
/** Which 32-bit half of a double holds its sign and exponent on this machine. */
const HIGH = new Uint32Array(Float64Array.of(1).buffer)[0] === 0 ? 1 : 0;
const LOW = 1 - HIGH;
const WORD = 2 ** 32;

/** This grid has 128 cells in all. */
export const COARSEST_LEVEL = 57;

/** The key of the cell that holds `value`, which is the cell's end nearest to 0. */
export function cellKey(value: number, level: number): number {
  if (level === 0) return value;
  double[0] = value;
  words[LOW] = level < 32 ? (words[LOW] ?? 0) & (-1 << level) : 0;
  if (level > 32) words[HIGH] = (words[HIGH] ?? 0) & (-1 << (level - 32));
  return double[0] + 0;
}

/** The least and greatest values in a cell. */
export function cellBounds(key: number, level: number): [low: number, high: number] {
  double[0] = key;
  words[LOW] = level < 32 ? (words[LOW] ?? 0) | ~(-1 << level) : -1;
  if (level > 32) words[HIGH] = (words[HIGH] ?? 0) | ~(-1 << (level - 32));
  const far = Number.isFinite(double[0]) ? Math.abs(double[0]) : Number.MAX_VALUE;
  return key < 0 ? [-far, key] : [key, far];
}

/** A hash of a key, whose highest bits are the best mixed. */
export function hashKey(key: number): number {
  double[0] = key;
  const mixed = Math.imul(words[LOW] ?? 0, 0x85ebca6b) ^ (words[HIGH] ?? 0);
  return Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1);
}

/** The coarsest level on which `value` is a key. */
export function coarsestLevelOf(value: number): number {
  double[0] = value;
  const word = words[LOW] || (words[HIGH] ?? 0);
  if (word === 0) return COARSEST_LEVEL;
  return Math.min((words[LOW] ? 31 : 63) - Math.clz32(word & -word), COARSEST_LEVEL);
}

/** The difference between two doubles read as 64-bit integers. It is rounded if it needs over 53 bits. */
export function bitDistance(from: number, to: number): number {
  double[0] = from;
  const high = words[HIGH] ?? 0;
  const low = words[LOW] ?? 0;
  double[0] = to;
  return ((words[HIGH] ?? 0) - high) * WORD + ((words[LOW] ?? 0) - low);
}

/** The inverse of `bitDistance`. */
export function addBitDistance(from: number, distance: number): number {
  double[0] = from;
  const high = Math.floor(distance / WORD);
  const low = (words[LOW] ?? 0) + (distance - high * WORD);
  words[LOW] = low;
  words[HIGH] = (words[HIGH] ?? 0) + high + (low >= WORD ? 1 : 0);
  return double[0];
}
