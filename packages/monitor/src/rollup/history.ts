import type { LabelPolicy, Summary } from "@rocwatch/metrics";
import type { FeatureSource } from "../features/source.ts";
import { policyOf, settledUntil } from "../label-settings.ts";
import type { Model } from "../model.ts";
import { type QualityKind, qualityKind } from "./quality-kind.ts";
import { type BucketRange, type BucketSource, type RangeSummary, readRanges, type Selection } from "./range-summary.ts";
import { type Span, Tiers } from "./tiers.ts";

export type { Selection };

/** The part of a history that rules read. */
export type SummarySource = Pick<History, "model" | "kind" | "tiers" | "policy" | "settledUntil" | "labelledIn"> & {
  features?: FeatureSource | undefined;
  ranges(selection: Selection, edges: readonly number[]): Promise<RangeSummary[]>;
};

/** One model's quality summaries at one moment, from a snapshot of the store or from a backtest. */
export class History {
  readonly model: Model;
  readonly kind: QualityKind;
  readonly tiers: Tiers;
  readonly policy: LabelPolicy;
  /** Undefined without `labels.within`, and null before the first label. */
  readonly settledUntil: number | null | undefined;
  /** Undefined in a backtest of events that have no features. */
  readonly features: FeatureSource | undefined;
  readonly #source: BucketSource<Summary>;

  constructor(model: Model, source: BucketSource<Summary>, features?: FeatureSource) {
    this.features = features;
    this.model = model;
    this.kind = qualityKind(model.task);
    this.tiers = new Tiers(model.newestAt, this.kind.tiers);
    this.policy = policyOf(model.task, model.settings);
    this.settledUntil = settledUntil(model.settings, model.newestLabelAt, this.tiers);
    this.#source = source;
  }

  /** The ranges between neighbouring `edges`, which must ascend and be edges of buckets that are still kept. */
  ranges(selection: Selection, edges: readonly number[]): Promise<BucketRange[]> {
    return readRanges(this.kind, this.#source, selection, edges);
  }

  /** How many of these predictions count as labelled. Under `labels.otherwise`, all of them do. */
  labelledIn({ predictions, labelled }: { predictions: number; labelled: number }): number {
    return this.policy.otherwise ? predictions : labelled;
  }

  /** The cost depends on the length of the span, and not on the traffic in it. */
  async summary(selection: Selection, { from, to }: Span): Promise<Summary> {
    const [range] = await this.ranges(selection, [from, to]);
    return range?.summary(this.kind.create()) ?? this.kind.create();
  }
}
