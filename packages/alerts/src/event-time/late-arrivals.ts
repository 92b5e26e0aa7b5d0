// Detects labels that arrive behind the cursor, as from an unordered batch or a segment that reports later than the
// rest, and labels that are corrected there.
import { DAY, HOUR } from "@rocwatch/api";
import { floorTo, type Span } from "@rocwatch/monitor";
import type { Checkpoint } from "../core/state.ts";
import type { LoadedBuckets } from "./bucket-reader.ts";

/**
 * A span is tested again once its count has grown by this factor, plus `least`. For a day, that is about one hour's
 * events.
 */
const GROWTH = { hour: 1.25, day: 1.03, least: 10 };
/** Or once this share of its labels, plus `GROWTH.least`, has been corrected. A correction moves a metric further. */
const CORRECTED = { hour: 0.02, day: 0.002 };

/** The sum has no revision unless both have one. */
function addCheckpoints([from, count, revision]: Checkpoint, [, moreCount, moreRevision]: Checkpoint): Checkpoint {
  const sum = count + moreCount;
  return revision === undefined || moreRevision === undefined ? [from, sum] : [from, sum, revision + moreRevision];
}

/** The checkpoints within the loaded span, merged to be no finer than the buckets that they are compared with. */
function loadedCheckpoints(marks: readonly Checkpoint[], { from: begin, hoursFrom }: LoadedBuckets): Checkpoint[] {
  const merged = new Map<number, Checkpoint>();
  for (const mark of marks) {
    const [from] = mark;
    const key = from < hoursFrom ? floorTo(from, DAY) : from;
    if (from >= floorTo(begin, HOUR)) merged.set(key, addCheckpoints(merged.get(key) ?? [key, 0, 0], mark));
  }
  return [...merged.values()];
}

/**
 * Finds the first span that has changed since it was tested, and moves the cursor back to the first such span that may
 * be tested again. The cursor never goes before `earliest`.
 */
export function findLateArrivals(
  stored: readonly Checkpoint[],
  loaded: LoadedBuckets,
  cursor: number,
  earliest: number,
) {
  const marks: Checkpoint[] = [];
  let changedFrom: number | undefined;
  const all = loadedCheckpoints(stored, loaded);
  for (const [i, [from, tested, knownRevision]] of all.entries()) {
    const to = Math.min(all[i + 1]?.[0] ?? cursor, cursor);
    const [count, revision] = [loaded.count({ from, to }), loaded.revision({ from, to })];
    const testedRevision = knownRevision ?? revision;
    // A new label adds up to 2 to the revision, and a correction adds 1.
    const corrected = revision - testedRevision - 2 * Math.max(count - tested, 0);
    const size = to - from > HOUR ? "day" : "hour";
    const hasChanged =
      count > tested * GROWTH[size] + GROWTH.least || corrected > tested * CORRECTED[size] + GROWTH.least;
    if (hasChanged) changedFrom ??= from;
    if (from < earliest || (!hasChanged && from < cursor))
      marks.push(hasChanged ? [from, count, revision] : [from, tested, testedRevision]);
    if (hasChanged && to > earliest) return { marks, changedFrom, cursor: Math.max(from, earliest) };
  }
  return { marks, changedFrom, cursor };
}

/** The checkpoints after the span `tested` has been tested. */
export function markTested(marks: readonly Checkpoint[], loaded: LoadedBuckets, tested: Span): Checkpoint[] {
  const all = new Map(marks.map((mark) => [mark[0], mark]));
  for (let hour = floorTo(tested.from, HOUR); hour < tested.to; hour += HOUR) {
    const before = hour < tested.from ? all.get(hour) : undefined;
    const span = { from: before === undefined ? hour : tested.from, to: Math.min(hour + HOUR, tested.to) };
    all.set(hour, addCheckpoints(before ?? [hour, 0, 0], [hour, loaded.count(span), loaded.revision(span)]));
  }
  return [...all.values()];
}
