import { createHash } from "node:crypto";
import { createSummary, decodeSummary, type Summary, type Task } from "@rocwatch/metrics";
import type { SummaryRow } from "@rocwatch/store";
import type { Clump } from "./clump.ts";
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
  readonly #clumps: Clump[] = [];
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

  addClump(clump: Clump): void {
    this.predictions += clump.predictions;
    this.labelled += clump.labelled;
    this.#clumps.push(clump);
  }

  /** Differs whenever what the piece holds does. */
  digest(): bigint {
    const hash = createHash("sha256");
    for (const body of this.#bodies) hash.update(body);
    if (this.#clumps.length > 0) hash.update(this.#summaryOfClumps().encode());
    return hash.digest().readBigUInt64BE();
  }

  /** Merges the piece into `target`, and returns that. */
  summary(target = createSummary(this.#task)): Summary {
    // A merge costs as much as the larger side, so small buckets are gathered in pairs before they meet the target.
    const gather = (from: number, to: number): Summary => {
      const body = to - from === 1 && this.#bodies[from];
      if (body) return decodeSummary(body);
      const first = gather(from, (from + to) >>> 1);
      first.merge(gather((from + to) >>> 1, to));
      return first;
    };
    if (this.#bodies.length > 0) target.merge(gather(0, this.#bodies.length));
    if (this.#clumps.length > 0) target.merge(this.#summaryOfClumps());
    return target;
  }

  #summaryOfClumps(): Summary {
    if (this.#unfolded) return this.#unfolded;
    this.#unfolded = createSummary(this.#task);
    for (const clump of this.#clumps) clump.addTo(this.#unfolded);
    return this.#unfolded;
  }
}
