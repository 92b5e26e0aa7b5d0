import type { ChangeBody, ChangeRow } from "@rocwatch/store";
import type { Change } from "../change.ts";
import { ChangeReader } from "../change-codec.ts";

/**
 * The changes that these rows have left to compact, by prediction time. Each is decoded twice, once to sort it and
 * once to yield it, because holding them all as objects would cost more in garbage collection.
 */
export function* inTimeOrder(rows: readonly (ChangeBody & Pick<ChangeRow, "compactedUntil">)[]): Generator<Change> {
  const times: number[] = [];
  const positions: number[] = [];
  const readers: ChangeReader[] = [];
  for (const row of rows) {
    for (const reader = new ChangeReader(row); !reader.isDone; ) {
      const { position } = reader;
      const { time } = reader.change().prediction;
      if (time < row.compactedUntil) continue;
      times.push(time);
      positions.push(position);
      readers.push(reader);
    }
  }
  for (const i of times.map((_, index) => index).sort((a, b) => (times[a] ?? 0) - (times[b] ?? 0))) {
    const reader = readers[i];
    if (reader) yield reader.change(positions[i]);
  }
}
