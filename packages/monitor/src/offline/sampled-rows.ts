import type { SampledRow } from "../features/source.ts";
import type { JoinedEvents } from "./joined-events.ts";

/** `chances` holds each row's chance of being sampled. A label that came after `now` is left out. */
export function sampledRows(
  joined: JoinedEvents,
  rows: readonly number[],
  chances: readonly number[],
  now?: number,
): SampledRow[] {
  const { features } = joined;
  const values = features.table.values(features.recordsOf(Int32Array.from(rows)));
  return rows.map((row, i) => ({
    time: joined.time.get(row),
    weight: joined.weight.get(row) / (chances[i] ?? 1),
    output: joined.outputOf(row),
    label: now !== undefined && joined.labelTime.get(row) > now ? null : joined.labelOf(row),
    values: values[i] ?? [],
  }));
}
