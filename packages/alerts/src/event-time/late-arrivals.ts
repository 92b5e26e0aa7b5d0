// Detects labels that arrive behind the cursor, as from an unordered batch or a segment that reports later than the
// rest.
import { DAY, HOUR } from "@rocwatch/api";
import { floorTo, type Span } from "@rocwatch/monitor";
import type { Checkpoint } from "../core/state.ts";
import type { LoadedBuckets } from "./bucket-reader.ts";

/**
 * A span is tested again once its count has grown by this factor, plus `least`. For a day, that is about one hour's
 * events.
 */
const GROWTH = { hour: 1.25, day: 1.03, least: 10 };

/** The checkpoints within the loaded span, merged to be no finer than the buckets that they are compared with. */
function loadedCheckpoints(marks: readonly Checkpoint[], { from: begin, hoursFrom }: LoadedBuckets): Checkpoint[] {
  const merged = new Map<number, number>();
  for (const [from, count] of marks) {
    const key = from < hoursFrom ? floorTo(from, DAY) : from;
    if (from >= floorTo(begin, HOUR)) merged.set(key, (merged.get(key) ?? 0) + count);
  }
  return [...merged];
}

/**
 * Finds the first span that has grown since it was tested, and moves the cursor back to the first such span that may
 * be tested again. The cursor never goes before `earliest`.
 */
export function findLateArrivals(
  stored: readonly Checkpoint[],
  loaded: LoadedBuckets,
  cursor: number,
  earliest: number,
) {
  const marks: Checkpoint[] = [];
  let grownFrom: number | undefined;
  const all = loadedCheckpoints(stored, loaded);
  for (const [i, [from, tested]] of all.entries()) {
    const to = Math.min(all[i + 1]?.[0] ?? cursor, cursor);
    const count = loaded.count({ from, to });
    const hasGrown = count > tested * (to - from > HOUR ? GROWTH.day : GROWTH.hour) + GROWTH.least;
    if (hasGrown) grownFrom ??= from;
    if (from < earliest || (!hasGrown && from < cursor)) marks.push([from, hasGrown ? count : tested]);
    if (hasGrown && to > earliest) return { marks, grownFrom, cursor: Math.max(from, earliest) };
  }
  return { marks, grownFrom, cursor };
}

/** The checkpoints after the span `tested` has been tested. */
export function markTested(marks: readonly Checkpoint[], loaded: LoadedBuckets, tested: Span): Checkpoint[] {
  const all = new Map(marks);
  for (let hour = floorTo(tested.from, HOUR); hour < tested.to; hour += HOUR) {
    const before = hour < tested.from ? all.get(hour) : undefined;
    const span = { from: before === undefined ? hour : tested.from, to: Math.min(hour + HOUR, tested.to) };
    all.set(hour, (before ?? 0) + loaded.count(span));
  }
  return [...all];
}
