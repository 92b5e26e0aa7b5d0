import { createSummary, type Summary } from "@rocwatch/metrics";
import { applyChange, type Change } from "@rocwatch/monitor";
import type { JoinedEvents } from "@rocwatch/monitor/offline";

function changeOf(joined: JoinedEvents, row: number, isNew: boolean, isLabelled: boolean): Change {
  const [time, truth] = [joined.time.get(row), isLabelled ? joined.truthOf(row) : null];
  const prediction = { version: "", time, weight: joined.weight.get(row), segments: [], output: joined.outputOf(row) };
  return { prediction, before: isNew ? undefined : null, after: truth === null ? null : { truth, since: time } };
}

/** When a row's label is known: from its own time, but not before its prediction. Infinity if it has none. */
export function knownAt(joined: JoinedEvents, row: number): number {
  return Number.isNaN(joined.truth.get(row))
    ? Number.POSITIVE_INFINITY
    : Math.max(joined.labelTime.get(row), joined.time.get(row));
}

/** One bucket of a replay. Rows are only counted until its summary is asked for, which for most segments is never. */
export class Tally {
  predictions = 0;
  labelled = 0;
  #summary: Summary | undefined;
  /** A new prediction's row, or the complement of the row of one in the summary that has since got its label. */
  #waiting: number[] = [];
  #summarisedAt = Number.NEGATIVE_INFINITY;

  addPrediction(row: number): void {
    this.predictions++;
    this.#waiting.push(row);
  }

  addLabel(row: number, predictedAt: number): void {
    this.labelled++;
    if (predictedAt <= this.#summarisedAt) this.#waiting.push(~row);
  }

  /** Every event up to `now`, and none after, must have been added. The result must not be changed. */
  summary(joined: JoinedEvents, now: number): Summary {
    this.#summary ??= createSummary(joined.rules.task);
    for (const entry of this.#waiting) {
      const row = entry < 0 ? ~entry : entry;
      applyChange(this.#summary, changeOf(joined, row, entry >= 0, knownAt(joined, row) <= now));
    }
    this.#waiting = [];
    this.#summarisedAt = now;
    return this.#summary;
  }
}
