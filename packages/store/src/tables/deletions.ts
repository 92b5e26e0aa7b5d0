import { sql } from "kysely";
import type { Connection } from "../dialect.ts";
import type { ModelRow } from "./models.ts";

/**
 * Deletes models. An id is never reused, so a model disappears at once and its large tables can be cleaned up later.
 * A tombstone keeps its last revision. New models start above that, so a name and a revision always identify one state.
 */
export function deletions({ db, dialect }: Connection) {
  /** Compaction, delivery and actions on alerts take no model lock. This locks rows in the order they do, to avoid deadlock. */
  async function removeSmallRows(modelId: number): Promise<void> {
    for (const table of ["folds", "changes", "versions", "terms", "rule_states", "model_topics"] as const) {
      await db.deleteFrom(table).where("model_id", "=", modelId).execute();
    }
    const alerts = await db.deleteFrom("alerts").where("model_id", "=", modelId).returning("id").execute();
    const ids = alerts.map(({ id }) => id);
    // A "resolved" notification is kept until it has been delivered.
    const notifications = db.deleteFrom("outbox").where("alert_id", "in", dialect.list(ids));
    await notifications.where("kind", "!=", "alert.resolved").execute();
  }

  return {
    /** The caller must hold the model's lock exclusively. */
    async add({ id, revision }: ModelRow, now: number): Promise<void> {
      await removeSmallRows(id);
      await db.deleteFrom("models").where("id", "=", id).execute();
      await db.insertInto("deleted_models").values({ model_id: id, revision, deleted_at: now }).execute();
    },

    unswept: (): Promise<{ modelId: number; deletedAt: number }[]> =>
      db
        .selectFrom("deleted_models")
        .select(["model_id as modelId", "deleted_at as deletedAt"])
        .where("swept", "=", 0)
        .execute(),

    /** Deletes up to `limit` of a deleted model's buckets, and returns how many. The last call also deletes any late writes. */
    async sweep(modelId: number, limit: number): Promise<number> {
      const key = sql`model_id, tier, segment, start, version`;
      const some = sql`select ${key} from summaries where model_id = ${modelId} limit ${limit}`;
      const { numAffectedRows } = await sql`delete from summaries where (${key}) in (${some})`.execute(db);
      if (Number(numAffectedRows) < limit) await removeSmallRows(modelId);
      return Number(numAffectedRows);
    },

    async markSwept(modelId: number): Promise<void> {
      await db.updateTable("deleted_models").set({ swept: 1 }).where("model_id", "=", modelId).execute();
    },
  };
}
