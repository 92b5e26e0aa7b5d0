import { type ReferencesResponse, writeTime } from "@rocwatch/api";
import { decodeSummary } from "@rocwatch/metrics";
import type { ReferenceRow, Tables } from "@rocwatch/store";
import { ProfileSet } from "../features/profile-set.ts";

export function describeReference({ version, importedAt, ...stored }: ReferenceRow) {
  const summary = stored.summary && decodeSummary(stored.summary);
  const rows = Math.max(summary?.predictions ?? 0, ProfileSet.decode(stored.profiles).rows);
  return { version: version || null, rows, labelled: summary?.labelled ?? 0, importedAt: writeTime(importedAt) };
}

/** It also answers for a model that has no predictions yet. */
export async function readReferences({ models, references }: Tables, name: string): Promise<ReferencesResponse> {
  const model = await models.find(name);
  return { references: model ? (await references.of(model.id)).map(describeReference) : [] };
}
