// The numbers of the locks that stand for no row. A transaction takes models' locks, then NEW_MODELS, then rows.
import { crc32 } from "node:zlib";

export const MIGRATION = -1;
export const NEW_MODELS = -2;
/** Models share this many locks, as PostgreSQL has room for only 64 to a connection. */
const MODEL_LOCKS = 32;

export function modelLocks(names: readonly string[]): number[] {
  return [...new Set(names.map((name) => crc32(name) % MODEL_LOCKS))].sort((a, b) => a - b);
}
