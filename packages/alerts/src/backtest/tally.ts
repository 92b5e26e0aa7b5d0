import type { Summary } from "@rocwatch/metrics";
import type { Change, MemoryBucket, QualityKind } from "@rocwatch/monitor";
import type { JoinedEvents } from "@rocwatch/monitor/offline";

function changeOf(joined: JoinedEvents, row: number, isNew: boolean, isLabelled: boolean): Change {
  const [time, label] = [joined.time.get(row), isLabelled ? joined.labelOf(row) : null];
  const prediction = { version: "", time, weight: joined.weight.get(row), segments: [], output: joined.outputOf(row) };
  return { prediction, before: isNew ? undefined : null, after: label === null ? null : { value: label, since: time } };
}

/** When a row's label becomes known: at the label's time, but not before the prediction's. Infinity if it has none. */
export function knownAt(joined: JoinedEvents, row: number): number {
  return Number.isNaN(joined.label.get(row))
    ? Number.POSITIVE_INFINITY
    : Math.max(joined.labelTime.get(row), joined.time.get(row));
}

/** What all the buckets of a replay share. Every event up to `now`, and none after, has been added to them. */
export interface ReplayState {
  joined: JoinedEvents;
  kind: QualityKind;
  now: number;
}

/** One bucket of a replay. Rows are only counted until the summary is asked for, which for most segments never happens. */
export class Tally implements MemoryBucket<Summary> {
  readonly start: number;
  predictions = 0;
  labelled = 0;
  readonly #replay: ReplayState;
  #summary: Summary | undefined;
  /** Rows that are not in the summary yet. `~row` stands for a row that is in it, and has got its label since. */
  #pending: number[] = [];
  #summarisedAt = Number.NEGATIVE_INFINITY;

  constructor(replay: ReplayState, start: number) {
    this.#replay = replay;
    this.start = start;
  }

  /** A replay never corrects a label, so each change adds to one of the counts. */
  get revision(): number {
    return this.predictions + this.labelled;
  }

  addPrediction(row: number): void {
    this.predictions++;
    this.#pending.push(row);
  }

  addLabel(row: number, predictedAt: number): void {
    this.labelled++;
    if (predictedAt <= this.#summarisedAt) this.#pending.push(~row);
  }

  addTo(target: Summary): void {
    target.merge(this.summary());
  }

  summary(): Summary {
    const { joined, kind, now } = this.#replay;
    this.#summary ??= kind.create();
    for (const entry of this.#pending) {
      const row = entry < 0 ? ~entry : entry;
      kind.apply(this.#summary, changeOf(joined, row, entry >= 0, knownAt(joined, row) <= now));
    }
    this.#pending = [];
    this.#summarisedAt = now;
    return this.#summary;
  }
}
