import { createSummary, decodeSummary } from "@rocwatch/metrics";
import { CategoryNames } from "@rocwatch/metrics/internal";
import type { ReferenceRow, Tables } from "@rocwatch/store";
import { ProfileSet } from "../features/profile-set.ts";
import { featureSettings, isIgnored } from "../features/settings.ts";
import type { FeatureSource, KnownFeature, ProfileRange, Reference, SampledRow } from "../features/source.ts";
import type { Model } from "../model.ts";
import { profileKind, revisionOf } from "./profile-kind.ts";
import { type BucketSource, type MemoryBucket, readRanges } from "./range-summary.ts";
import { readBuckets } from "./stored-buckets.ts";
import { readSample } from "./stored-sample.ts";
import type { Span } from "./tiers.ts";

/** The version under which the reference of a whole model is stored. */
export const WHOLE_MODEL = "";
const ALL_TIME = { from: 0, to: Number.MAX_SAFE_INTEGER };

/** One model's features in one snapshot of the store, pending profiles included. It reads nothing until it is asked. */
export class StoredFeatures implements FeatureSource {
  readonly id: string;
  readonly #tables: Tables;
  readonly #model: Model;
  #list: Promise<KnownFeature[]> | undefined;

  constructor(tables: Tables, model: Model, id: string) {
    this.id = `${id} features`;
    this.#tables = tables;
    this.#model = model;
  }

  list(): Promise<KnownFeature[]> {
    this.#list ??= this.#readList();
    return this.#list;
  }

  async ranges(versions: readonly string[], edges: readonly number[]): Promise<ProfileRange[]> {
    const { profiles, profileChanges } = this.#tables;
    const source: BucketSource<ProfileSet> = {
      id: this.id,
      read: async (selection, runs) => {
        const pending = await profileChanges.inRange(
          this.#model.id,
          versions,
          runs[0]?.from ?? 0,
          runs.at(-1)?.to ?? 0,
        );
        return [...(await readBuckets(profiles, this.#model, selection, runs)), ...pending.map(asBucket)];
      },
    };
    return (await readRanges(profileKind, source, { versions }, edges)).map((range) => {
      const { from, to, predictions: rows, revision } = range;
      return { from, to, rows, revision, profiles: () => range.summary() };
    });
  }

  sample(versions: readonly string[], span: Span): Promise<SampledRow[]> {
    return readSample(this.#tables, this.#model.id, versions, span);
  }

  async reference(version: string | undefined): Promise<Reference | undefined> {
    // They come in order of version, so the model's own is first.
    const row = (await this.#tables.references.of(this.#model.id, [WHOLE_MODEL, version ?? WHOLE_MODEL])).at(-1);
    return row && this.#toReference(row);
  }

  #toReference({ id, ownerId, revision, importedAt, summary, profiles }: ReferenceRow): Reference {
    const { task } = this.#model;
    // A reference may be older than the model's first prediction, and its outputs may then be of another task.
    const ofTask = () => {
      const decoded = summary && decodeSummary(summary);
      return decoded?.task === task ? decoded : undefined;
    };
    return {
      key: `${id}.${revision}`,
      importedAt,
      summary: () => ofTask() ?? createSummary(task),
      profiles: () => ProfileSet.decode(profiles),
      sample: async () => (ofTask() ? readSample(this.#tables, ownerId, [WHOLE_MODEL], ALL_TIME) : []),
    };
  }

  async #readList(): Promise<KnownFeature[]> {
    const settings = featureSettings(this.#model.settings);
    const names = settings ? await this.#tables.features.names(this.#model.id) : [];
    if (!settings || names.length === 0) return [];
    const categories = await this.#tables.features.categories(this.#model.id);
    return names.flatMap((name, position) => {
      if (isIgnored(name, settings)) return [];
      const bytes = categories.get(position);
      const known = bytes ? CategoryNames.decode(bytes) : new CategoryNames();
      return { name, position, categorical: settings.categorical.has(name), names: known };
    });
  }
}

function asBucket({ start, body }: { start: number; body: Uint8Array }): MemoryBucket<ProfileSet> {
  const set = ProfileSet.decode(body);
  return { start, predictions: set.rows, labelled: 0, revision: revisionOf(set), addTo: (target) => target.merge(set) };
}
