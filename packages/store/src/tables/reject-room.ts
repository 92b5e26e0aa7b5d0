// The limits on the bodies of rejects. Past them, a reject is only counted.
import type { CauseCount } from "./reject-counts.ts";

const MIB = 1024 * 1024;
/** Over HTTP or from a file, the sender is told of each reject and can send it again. */
const MAX_KEPT = 10_000;
/** A Kafka producer is told nothing, so its records can only be recovered by a replay. */
const MAX_KEPT_FROM_KAFKA = 1_000_000;
const MAX_BYTES_PER_CAUSE = 512 * MIB;
const MAX_BYTES = 2048 * MIB;
/** A new cause has this much even in a full store, so that it can be looked at. */
const RESERVED_BYTES = MIB / 4;

/** Returns a function that says whether one more body fits the limits and, if so, counts it against them. */
export function rejectRoom(causes: readonly CauseCount[]) {
  const used = new Map(causes.map(({ cause, kept, bytes }) => [cause, { kept, bytes }]));
  let allBytes = causes.reduce((sum, { bytes }) => sum + bytes, 0);
  return (cause: string, size: number, isFromKafka: boolean): boolean => {
    const before = used.get(cause) ?? { kept: 0, bytes: 0 };
    const [kept, bytes] = [before.kept + 1, before.bytes + size];
    if (kept > (isFromKafka ? MAX_KEPT_FROM_KAFKA : MAX_KEPT) || bytes > MAX_BYTES_PER_CAUSE) return false;
    if (allBytes + size > MAX_BYTES && bytes > RESERVED_BYTES) return false;
    used.set(cause, { kept, bytes });
    allBytes += size;
    return true;
  };
}
