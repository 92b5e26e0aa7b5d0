import { createSummary, type LabelPolicy, type Summary } from "@rocwatch/metrics";
import { countBelow } from "@rocwatch/metrics/internal";
import type { Tables } from "@rocwatch/store";
import { policyOf, settledUntil } from "../label-settings.ts";
import type { Model } from "../model.ts";
import { ALL_EVENTS } from "./deltas.ts";
import type { MinuteDelta } from "./minute-delta.ts";
import { type RangeSummary, StoredRange } from "./range-summary.ts";
import { cover, type Span, Tiers } from "./tiers.ts";

export interface Selection {
  versions: readonly string[];
  /** `name:value`. Default: all events. */
  segment?: string;
}

/** As much of a history as rules read, so that a backtest can stand in for it without a store. */
export type SummarySource = Pick<History, "model" | "tiers" | "policy" | "settledUntil" | "labelledIn"> & {
  ranges(selection: Selection, edges: readonly number[]): Promise<RangeSummary[]>;
};

/** One model's summaries in one snapshot of the store, with the changes that are not folded yet. */
export class History {
  readonly model: Model;
  readonly tiers: Tiers;
  readonly policy: LabelPolicy;
  /** Undefined without `labels.within`, and null before the first label. */
  readonly settledUntil: number | null | undefined;
  readonly #tables: Tables;
  readonly #unfolded: readonly MinuteDelta[];

  constructor(tables: Tables, model: Model, unfolded: readonly MinuteDelta[]) {
    this.model = model;
    this.tiers = new Tiers(model.newestAt);
    this.policy = policyOf(model.task, model.settings);
    this.settledUntil = settledUntil(model.settings, model.newestLabelAt, this.tiers);
    this.#tables = tables;
    this.#unfolded = unfolded;
  }

  /** The pieces between neighbouring `edges`, which ascend and are all edges of kept buckets. */
  async ranges({ versions, segment = ALL_EVENTS }: Selection, edges: readonly number[]): Promise<StoredRange[]> {
    const pieces = edges.slice(1).map((to, i) => new StoredRange(this.model.task, { from: edges[i] ?? to, to }));
    const pieceAt = (time: number): StoredRange | undefined => pieces[countBelow(edges, time + 1) - 1];

    const runs: (Span & { tier: number })[] = [];
    for (const run of pieces.flatMap((piece) => cover(piece))) {
      const last = runs.at(-1);
      if (last?.tier === run.tier) last.to = run.to;
      else runs.push(run);
    }
    for (const run of runs.filter(({ from, to }) => to > this.model.firstAt && from <= this.model.newestAt)) {
      for (const row of await this.#tables.summaries.inRange(this.model.id, { ...run, segment, versions })) {
        pieceAt(row.start)?.addBucket(row);
      }
    }

    const wanted = new Set(versions);
    for (const clump of this.#unfolded) {
      const piece = wanted.has(clump.version) ? pieceAt(clump.time) : undefined;
      const part = piece && clump.inSegment(segment);
      if (part) piece.addClump(part);
    }
    return pieces;
  }

  /** How many of its predictions count as labelled: under `labels.otherwise`, all of them. */
  labelledIn({ predictions, labelled }: { predictions: number; labelled: number }): number {
    return this.policy.otherwise ? predictions : labelled;
  }

  /** Its cost follows the length of the span, and not the traffic in it. */
  async summary(selection: Selection, { from, to }: Span): Promise<Summary> {
    const [piece] = await this.ranges(selection, [from, to]);
    return piece?.summary() ?? createSummary(this.model.task);
  }
}
