import { HOUR } from "@rocwatch/api";
import type { SentFeatures } from "@rocwatch/events";
import { getOrAdd, sampleKey, sampleStratum } from "@rocwatch/metrics/internal";
import type { Prediction } from "../change.ts";
import { decodeWaiting, encodeWaiting, type FeatureReader, type FeatureValues } from "../features/feature-reader.ts";
import { ProfileBuilder } from "../features/profile-builder.ts";
import type { ProfileSet } from "../features/profile-set.ts";
import { toHash } from "../features/sample-limits.ts";
import type { JoinRow } from "../join/stored-row.ts";
import { WHOLE_MODEL } from "../rollup/stored-features.ts";
import type { SampleCandidate } from "../rollup/stored-sample.ts";
import { floorTo } from "../rollup/tiers.ts";

/**
 * Joins one batch's features to their predictions, and gathers the profiles and the candidates for the sample. No I/O.
 * A reference has no hours or versions, and its features are profiled on arrival, since it may have no predictions.
 */
export class FeatureBatch {
  readonly reader: FeatureReader;
  readonly candidates: SampleCandidate[] = [];
  readonly #isReference: boolean;
  readonly #builders = new Map<string, Map<number, ProfileBuilder>>();

  constructor(reader: FeatureReader, isReference = false) {
    this.reader = reader;
    this.#isReference = isReference;
  }

  /** For a prediction without an id. */
  addAlone(prediction: Prediction, sent: SentFeatures, label: SampleCandidate["holder"]["label"]): void {
    this.#count(prediction, null, this.reader.read(sent, null), { label });
  }

  /** For the row's newest prediction. It takes its own features, or else those that were waiting. */
  addPrediction(row: JoinRow, id: string, sent: SentFeatures | undefined, waiting: string | undefined): void {
    const index = row.predictions.length - 1;
    if (waiting !== undefined && (sent === undefined || this.#isReference))
      this.#join(row, id, index, decodeWaiting(waiting), this.#isReference);
    else if (sent !== undefined) this.#join(row, id, index, this.reader.read(sent, id));
  }

  /** For features that come apart from a new prediction. They are for one version, or for all. False for a repeat. */
  offer(row: JoinRow, id: string, sent: SentFeatures, version?: string): boolean {
    if (row.predictions.length === 0) {
      if (row.waitingFeatures !== undefined) return false;
      const features = this.reader.read(sent, id);
      row.waitingFeatures = encodeWaiting(features);
      if (this.#isReference) this.addToProfiles(features);
      return true;
    }
    let features: FeatureValues | undefined;
    for (const [index, prediction] of row.predictions.entries()) {
      if (row.withFeatures?.includes(index) || (version ?? prediction.version) !== prediction.version) continue;
      features ??= this.reader.read(sent, id);
      this.#join(row, id, index, features);
    }
    return features !== undefined;
  }

  addToProfiles(features: FeatureValues, prediction?: Prediction): void {
    const isTraffic = prediction && !this.#isReference;
    const hours = getOrAdd(
      this.#builders,
      isTraffic ? prediction.version : WHOLE_MODEL,
      () => new Map<number, ProfileBuilder>(),
    );
    getOrAdd(hours, isTraffic ? floorTo(prediction.time, HOUR) : 0, () => new ProfileBuilder()).add(features);
  }

  *profiles(): Generator<{ version: string; start: number; profiles: ProfileSet }> {
    for (const [version, hours] of this.#builders)
      for (const [start, builder] of hours) yield { version, start, profiles: builder.build(this.reader.names) };
  }

  #join(row: JoinRow, id: string, index: number, features: FeatureValues, isProfiled = false): void {
    const prediction = row.predictions[index];
    if (!prediction) return;
    row.withFeatures = row.withFeatures ? [...row.withFeatures, index] : [index];
    this.#count(prediction, id, features, row, isProfiled);
  }

  #count(
    prediction: Prediction,
    id: string | null,
    features: FeatureValues,
    holder: SampleCandidate["holder"],
    isProfiled = false,
  ): void {
    if (!isProfiled) this.addToProfiles(features, prediction);
    const { time, weight, output } = prediction;
    if (!features.values || weight === 0) return;
    const [score, decision] = output;
    this.candidates.push({
      version: this.#isReference ? WHOLE_MODEL : prediction.version,
      time,
      hash: toHash(id === null ? Math.random() : sampleKey(id)),
      stratum: typeof decision === "boolean" ? sampleStratum(Number(score), decision) : 0,
      id,
      weight,
      output,
      values: features.values,
      holder,
    });
  }
}
