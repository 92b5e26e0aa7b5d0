import { MINUTE } from "@rocwatch/api";
import type { Summary } from "@rocwatch/metrics";
import { getOrAdd } from "@rocwatch/metrics/internal";
import type { Change } from "../change.ts";
import type { QualityKind } from "./quality-kind.ts";
import { ALL_EVENTS, type MemoryBucket } from "./range-summary.ts";
import { floorTo } from "./tiers.ts";

/** From this many changes, merging a cached summary is cheaper than applying each change again. */
const MIN_CHANGES_TO_CACHE = 128;

/** One batch's pending changes to one minute of one version. Neither a bucket nor a compaction step splits a minute. */
export class MinuteDelta implements MemoryBucket<Summary> {
  readonly version: string;
  readonly start: number;
  predictions = 0;
  labelled = 0;
  revision = 0;
  readonly #kind: QualityKind;
  readonly #changes: Change[] = [];
  #summary: Summary | undefined;
  #bySegment: Map<string, MinuteDelta> | undefined;

  private constructor(kind: QualityKind, version: string, start: number) {
    this.#kind = kind;
    this.version = version;
    this.start = start;
  }

  static group(kind: QualityKind, changes: Iterable<Change>): MinuteDelta[] {
    const byVersion = new Map<string, Map<number, MinuteDelta>>();
    for (const change of changes) {
      const { version, time } = change.prediction;
      const start = floorTo(time, MINUTE);
      const byMinute = getOrAdd(byVersion, version, () => new Map<number, MinuteDelta>());
      getOrAdd(byMinute, start, () => new MinuteDelta(kind, version, start)).#add(change);
    }
    return [...byVersion.values()].flatMap((byMinute) => [...byMinute.values()]);
  }

  /** The changes that belong to a segment, or undefined if there are none. */
  inSegment(segment: string): MinuteDelta | undefined {
    if (segment === ALL_EVENTS) return this;
    if (this.#changes.length < MIN_CHANGES_TO_CACHE) return this.#split(segment)?.get(segment);
    this.#bySegment ??= this.#split();
    return this.#bySegment?.get(segment);
  }

  addTo(target: Summary): void {
    if (this.#changes.length >= MIN_CHANGES_TO_CACHE) this.#summary ??= this.#applyTo(this.#kind.create());
    if (this.#summary) target.merge(this.#summary);
    else this.#applyTo(target);
  }

  #add(change: Change): void {
    if (change.before === undefined) this.predictions++;
    if (change.after && !change.before) this.labelled++;
    this.revision++;
    this.#changes.push(change);
  }

  #split(only?: string): Map<string, MinuteDelta> | undefined {
    let parts: Map<string, MinuteDelta> | undefined;
    for (const change of this.#changes) {
      for (const segment of change.prediction.segments) {
        if (only !== undefined && segment !== only) continue;
        parts ??= new Map();
        getOrAdd(parts, segment, () => new MinuteDelta(this.#kind, this.version, this.start)).#add(change);
      }
    }
    return parts;
  }

  #applyTo(summary: Summary): Summary {
    for (const change of this.#changes) this.#kind.apply(summary, change);
    return summary;
  }
}
