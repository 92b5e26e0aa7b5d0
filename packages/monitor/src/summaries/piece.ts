import { createSummary, decodeSummary, type Summary, type Task } from "@rocwatch/metrics";
import type { SummaryRow } from "@rocwatch/store";
import { applyChange, type Change } from "../change.ts";
import type { Span } from "./tiers.ts";

/** A span's counts, and a way to its summary. */
export interface Stretch extends Span {
  predictions: number;
  labelled: number;
  summary(target?: Summary): Summary;
}

/** All that is known of a span. Its buckets stay encoded until they are needed, which keeps a long series small. */
export class Piece implements Stretch {
  readonly from: number;
  readonly to: number;
  predictions = 0;
  labelled = 0;
  readonly #task: Task;
  readonly #bodies: Uint8Array[] = [];
  #unfolded: Summary | undefined;

  constructor(task: Task, { from, to }: Span) {
    this.#task = task;
    this.from = from;
    this.to = to;
  }

  addBucket({ predictions, labelled, body }: SummaryRow): void {
    this.predictions += predictions;
    this.labelled += labelled;
    this.#bodies.push(body);
  }

  addChange(change: Change): void {
    if (change.before === undefined) this.predictions++;
    if (change.after && !change.before) this.labelled++;
    this.#unfolded ??= createSummary(this.#task);
    applyChange(this.#unfolded, change);
  }

  /** Merges the piece into `target`, and returns that. */
  summary(target = createSummary(this.#task)): Summary {
    for (const body of this.#bodies) target.merge(decodeSummary(body));
    if (this.#unfolded) target.merge(this.#unfolded);
    return target;
  }
}
