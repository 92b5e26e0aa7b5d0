import { MINUTE } from "@rocwatch/api";
import { createSummary, type Summary } from "@rocwatch/metrics";
import { getOrAdd } from "@rocwatch/metrics/internal";
import { applyChange, type Change } from "../change.ts";
import { ALL_EVENTS } from "./deltas.ts";
import { floorTo } from "./tiers.ts";

/** From this many changes, it costs less to remember what a read made of them than to go through them again. */
const WORTH_REMEMBERING = 128;

/** A batch's changes to one minute of one version. No bucket and no step of a fold divides a minute, so reads take it whole. */
export class MinuteDelta {
  readonly version: string;
  /** That of one of its predictions. */
  readonly time: number;
  predictions = 0;
  labelled = 0;
  readonly #changes: Change[] = [];
  #summary: Summary | undefined;
  #bySegment: Map<string, MinuteDelta> | undefined;

  private constructor({ version, time }: Pick<MinuteDelta, "version" | "time">) {
    this.version = version;
    this.time = time;
  }

  static gather(changes: Iterable<Change>): MinuteDelta[] {
    const byVersion = new Map<string, Map<number, MinuteDelta>>();
    for (const change of changes) {
      const { prediction } = change;
      const byMinute = getOrAdd(byVersion, prediction.version, () => new Map<number, MinuteDelta>());
      getOrAdd(byMinute, floorTo(prediction.time, MINUTE), () => new MinuteDelta(prediction)).#add(change);
    }
    return [...byVersion.values()].flatMap((byMinute) => [...byMinute.values()]);
  }

  /** Undefined if none of it is in that segment. */
  inSegment(segment: string): MinuteDelta | undefined {
    if (segment === ALL_EVENTS) return this;
    if (this.#changes.length < WORTH_REMEMBERING) return this.#split(segment)?.get(segment);
    this.#bySegment ??= this.#split();
    return this.#bySegment?.get(segment);
  }

  addTo(target: Summary): void {
    if (this.#changes.length >= WORTH_REMEMBERING) this.#summary ??= this.#applyTo(createSummary(target.task));
    if (this.#summary) target.merge(this.#summary);
    else this.#applyTo(target);
  }

  #add(change: Change): void {
    if (change.before === undefined) this.predictions++;
    if (change.after && !change.before) this.labelled++;
    this.#changes.push(change);
  }

  #split(only?: string): Map<string, MinuteDelta> | undefined {
    let parts: Map<string, MinuteDelta> | undefined;
    for (const change of this.#changes) {
      for (const segment of change.prediction.segments) {
        if (only !== undefined && segment !== only) continue;
        parts ??= new Map();
        getOrAdd(parts, segment, () => new MinuteDelta(this)).#add(change);
      }
    }
    return parts;
  }

  #applyTo(summary: Summary): Summary {
    for (const change of this.#changes) applyChange(summary, change);
    return summary;
  }
}
