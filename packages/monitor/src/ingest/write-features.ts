import type { ModelSettings } from "@rocwatch/config";
import { redactFeatures } from "@rocwatch/events";
import { CategoryNames } from "@rocwatch/metrics/internal";
import type { Tables } from "@rocwatch/store";
import { FeatureReader } from "../features/feature-reader.ts";
import { toCategoryHash } from "../features/sample-value.ts";
import { featureSettings, isIgnored } from "../features/settings.ts";
import { settingsOf } from "../model.ts";
import { addToSample } from "../rollup/stored-sample.ts";
import { FeatureBatch } from "./feature-batch.ts";
import type { ModelBatch } from "./model-batch.ts";

/** Undefined under `features: false`. */
export async function openFeatures(
  tables: Tables,
  modelId: number,
  modelSettings: ModelSettings,
  isReference = false,
): Promise<FeatureBatch | undefined> {
  const settings = featureSettings(modelSettings);
  return settings && new FeatureBatch(new FeatureReader(await tables.features.names(modelId), settings), isReference);
}

/** Gives a function that takes the features which a model ignores out of a rejected event, before that is kept. */
export async function redactor(
  tables: Tables,
  models: readonly string[],
  borrowed?: ReadonlyMap<string, ModelSettings>,
) {
  const rows = models.length > 0 ? await tables.models.named([...new Set(models)]) : [];
  const byModel = new Map(
    rows.map((row) => [row.name, featureSettings({ ...settingsOf(row), ...borrowed?.get(row.name) })]),
  );
  return (model: string | null, raw: Uint8Array): Uint8Array => {
    if (model === null || !byModel.has(model)) return raw;
    const settings = byModel.get(model);
    if (!settings) return redactFeatures(raw, () => true);
    return settings.ignore ? redactFeatures(raw, (name) => isIgnored(name, settings), settings.names) : raw;
  };
}

/** The caller must hold the model's lock exclusively, if there are any. */
export function addNewFeatures(tables: Tables, modelId: number, { names, storedCount }: FeatureReader): Promise<void> {
  return tables.features.add(modelId, storedCount, names.slice(storedCount));
}

/**
 * Updates the category names and the sample. Both are read and then written, so call this after `models.touch`, whose
 * row lock makes the model's writers take turns. `referenceId` is the `ownerId` of the reference that the batch is for.
 */
export async function writeNamesAndSample(
  tables: Tables,
  modelId: number,
  { features, relabelled }: ModelBatch,
  now: number,
  referenceId?: number,
): Promise<void> {
  await tables.samples.relabel(referenceId ?? modelId, relabelled);
  if (!features) return;
  await writeCategoryNames(tables, modelId, features.reader);
  await addToSample(tables, referenceId ?? modelId, features.candidates, {
    now,
    isReference: referenceId !== undefined,
  });
}

/** This is not left to compaction, because a rare name would then have to be written down in the meantime. */
async function writeCategoryNames({ features }: Tables, modelId: number, { sightings }: FeatureReader): Promise<void> {
  if (sightings.length === 0) return;
  const stored = await features.categories(modelId);
  for (const [position, seen] of sightings.entries()) {
    if (!seen) continue;
    const bytes = stored.get(position);
    const names = bytes ? CategoryNames.decode(bytes) : new CategoryNames();
    const unnamed = [...seen].filter(([, { value }]) => names.get(toCategoryHash(value)) === undefined);
    if (unnamed.length === 0) continue;
    for (const [text, { value, count }] of unnamed) names.see(toCategoryHash(value), text, count);
    await features.setCategories(modelId, position, names.encode());
  }
}
