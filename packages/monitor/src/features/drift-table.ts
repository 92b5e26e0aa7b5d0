import type { FeatureDriftRow } from "@rocwatch/api";
import { featureDrift } from "@rocwatch/metrics/internal";
import type { ProfileSet } from "./profile-set.ts";
import type { KnownFeature } from "./source.ts";

/** By feature, what is wrong with it. */
export type BrokenFeatures = ReadonlyMap<string, string>;

const ORDER = { broken: 0, shifted: 1, ok: 2 };

export function driftRow(
  feature: KnownFeature,
  against: ProfileSet,
  current: ProfileSet,
  broken?: BrokenFeatures,
): FeatureDriftRow {
  const { name } = feature;
  const { shifted, ...figures } = featureDrift(against.profile(name), current.profile(name), feature);
  const message = broken?.get(name);
  return { name, ...figures, status: message !== undefined ? "broken" : shifted ? "shifted" : "ok", message };
}

/** The drift of each feature that either side mentions, worst first. */
export function driftTable(
  features: readonly KnownFeature[],
  against: ProfileSet,
  current: ProfileSet,
  broken?: BrokenFeatures,
): FeatureDriftRow[] {
  const mentioned = new Set([...against.names, ...current.names, ...(broken?.keys() ?? [])]);
  return features
    .filter(({ name }) => mentioned.has(name))
    .map((feature) => driftRow(feature, against, current, broken))
    .sort((a, b) => ORDER[a.status] - ORDER[b.status] || (b.psi ?? -1) - (a.psi ?? -1));
}
