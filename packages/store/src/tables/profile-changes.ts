import { chunks, withBytes } from "../byte-rows.ts";
import type { Connection } from "../dialect.ts";

/** What one batch adds to the feature profiles of one version and hour. */
export interface ProfileChange {
  version: string;
  start: number;
  body: Uint8Array;
}

/** Profiles that wait to be compacted into buckets. */
export function profileChanges({ db, dialect }: Connection) {
  const of = (modelId: number) =>
    db.selectFrom("profile_changes").select(["id", "version", "start", "body"]).where("model_id", "=", modelId);

  return {
    async append(modelId: number, changes: readonly ProfileChange[], now: number): Promise<void> {
      for (const rows of chunks(changes.map((change) => ({ ...change, model_id: modelId, created_at: now }))))
        await db.insertInto("profile_changes").values(rows).execute();
    },

    /** Each model that has any, with the time at which its oldest was written. */
    async waiting(): Promise<{ modelId: number; createdAt: number }[]> {
      return db
        .selectFrom("profile_changes")
        .select((row) => ["model_id as modelId", row.fn.min("created_at").as("createdAt")])
        .groupBy("model_id")
        .execute();
    },

    async inRange(modelId: number, versions: readonly string[], from: number, to: number): Promise<ProfileChange[]> {
      const range = of(modelId).where("start", ">=", from).where("start", "<", to);
      return (await range.where("version", "in", dialect.list(versions)).execute()).map(withBytes);
    },

    earliest: async (modelId: number, limit: number): Promise<(ProfileChange & { id: number })[]> =>
      (await of(modelId).orderBy("start").limit(limit).execute()).map(withBytes),

    async remove(ids: readonly number[]): Promise<void> {
      await db.deleteFrom("profile_changes").where("id", "in", dialect.list(ids)).execute();
    },
  };
}
