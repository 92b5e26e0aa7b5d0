// The keys of advisory locks. To avoid deadlock, a transaction takes model locks first, then NEW_MODELS, then row locks.
import { crc32 } from "node:zlib";

export const MIGRATION = -1;
export const NEW_MODELS = -2;
/** For giving a group its first position in a Kafka partition. Nothing takes it together with a model's lock. */
export const FIRST_POSITIONS = -3;
/** Models share this many locks, as PostgreSQL by default allows only 64 for each connection. */
const MODEL_LOCKS = 32;

export function modelLocks(names: readonly string[]): number[] {
  return [...new Set(names.map((name) => crc32(name) % MODEL_LOCKS))].sort((a, b) => a - b);
}
