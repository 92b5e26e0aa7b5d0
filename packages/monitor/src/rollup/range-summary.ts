import { createSummary, type Summary, type Task } from "@rocwatch/metrics";
import type { SummaryRow } from "@rocwatch/store";
import { digestOf, mergeBuckets } from "./merge-buckets.ts";
import type { MinuteDelta } from "./minute-delta.ts";
import type { Span } from "./tiers.ts";

/** A span's counts, and a way to its summary. */
export interface RangeSummary extends Span {
  predictions: number;
  labelled: number;
  summary(target?: Summary): Summary;
}

/** All that is known of a span. Its buckets stay encoded until they are needed, which keeps a long series small. */
export class StoredRange implements RangeSummary {
  readonly from: number;
  readonly to: number;
  predictions = 0;
  labelled = 0;
  readonly #task: Task;
  /** Neighbouring buckets of one tier. */
  readonly #runs: { tier: number; bodies: Uint8Array[] }[] = [];
  readonly #clumps: MinuteDelta[] = [];
  #unfolded: Summary | undefined;

  constructor(task: Task, { from, to }: Span) {
    this.#task = task;
    this.from = from;
    this.to = to;
  }

  addBucket({ tier, predictions, labelled, body }: SummaryRow): void {
    this.predictions += predictions;
    this.labelled += labelled;
    const last = this.#runs.at(-1);
    if (last?.tier === tier) last.bodies.push(body);
    else this.#runs.push({ tier, bodies: [body] });
  }

  addClump(clump: MinuteDelta): void {
    this.predictions += clump.predictions;
    this.labelled += clump.labelled;
    this.#clumps.push(clump);
  }

  /** Differs whenever what the piece holds does. */
  digest(): bigint {
    const bodies = this.#runs.flatMap((run) => run.bodies);
    if (this.#clumps.length > 0) bodies.push(this.#summaryOfClumps().encode());
    return digestOf(bodies).readBigUInt64BE();
  }

  /** Merges the piece into `target`, and returns that. */
  summary(target = createSummary(this.#task)): Summary {
    for (const { bodies } of this.#runs) target.merge(mergeBuckets(bodies));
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
