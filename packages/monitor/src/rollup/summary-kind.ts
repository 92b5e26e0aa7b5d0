/** What the bucket engine needs of a summary. The result of merging must not depend on the order. */
export interface Mergeable<S> {
  readonly predictions: number;
  readonly labelled: number;
  merge(other: S): void;
  encode(): Uint8Array;
}

/** A kind of summary `S`, which is built from changes `C`. The bucket engine knows nothing else about either. */
export interface SummaryKind<S, C = never> {
  /** The bucket lengths to keep, shortest first. The last must be a day. */
  tiers: readonly number[];
  create(): S;
  decode(body: Uint8Array): S;
  apply(summary: S, change: C): void;
}
