import type { Summary } from "@rocwatch/metrics";
import type { CategoryNames } from "@rocwatch/metrics/internal";
import type { Label, Output } from "../tasks/task-module.ts";
import type { ProfileSet } from "./profile-set.ts";

export interface KnownFeature {
  name: string;
  /** Its place in a sampled row's `values`. */
  position: number;
  /** Whether the model's settings say to read its numbers as categories. */
  categorical: boolean;
  names: CategoryNames;
}

export interface SampledRow {
  time: number;
  /** The event's weight, divided by its chance of being sampled. */
  weight: number;
  output: Output;
  /** As it was sent: `labels.otherwise` and `classWeights` have not been applied. */
  label: Label | null;
  /** Each is a `sampleValue`, at its feature's position. A feature past the end is missing. */
  values: ArrayLike<number>;
}

export interface ProfileRange {
  from: number;
  to: number;
  /** How many predictions had features. */
  rows: number;
  /** For the same source, versions and span, equal revisions mean equal contents. */
  revision: number;
  /** The result must not be modified. */
  profiles(): ProfileSet;
}

/** A data set that a model is compared with. It is never traffic. */
export interface Reference {
  /** Changes whenever its contents do, and differs between references. */
  key: string;
  importedAt: number;
  /** Of its outputs and labels, with no label policy applied. It is empty if the reference has only features. */
  summary(): Summary;
  profiles(): ProfileSet;
  /** Only the rows that have an output. */
  sample(): Promise<SampledRow[]>;
}

/** What queries and rules read of one model's features, from a snapshot of the store or from a backtest's memory. */
export interface FeatureSource {
  /** Unique in this process to the store and the model, for use in cache keys. */
  id: string;
  /** The model's features, without the ignored ones. Empty under `features: false`. */
  list(): Promise<KnownFeature[]>;
  /** One range between each two neighbouring `edges`. They must ascend, and be whole hours, or days past 90 days. */
  ranges(versions: readonly string[], edges: readonly number[]): Promise<ProfileRange[]>;
  /** A weighted sample of the predictions that had features, from `from` up to `to`. */
  sample(versions: readonly string[], span: { from: number; to: number }): Promise<SampledRow[]>;
  /** The version's own reference, or else the model's. */
  reference(version: string | undefined): Promise<Reference | undefined>;
}
