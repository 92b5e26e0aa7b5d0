import { sql } from "kysely";
import type { Connection } from "../dialect.ts";
import type { ModelRow } from "./models.ts";

/**
 * Deleting a model. Its id is never used again, so it is gone at once, and its many rows can be swept up later.
 * A note of each stays, from which a new model's revisions go on: a name and a revision never mean two things.
 */
export function deletions({ db, dialect }: Connection) {
  /** Folds, deliveries and actions on alerts hold no model's lock. This takes rows in their order, so none deadlocks. */
  async function removeSmallRows(modelId: number): Promise<void> {
    for (const table of ["folds", "changes", "versions", "terms", "rule_states", "model_topics"] as const) {
      await db.deleteFrom(table).where("model_id", "=", modelId).execute();
    }
    const alerts = await db.deleteFrom("alerts").where("model_id", "=", modelId).returning("id").execute();
    const ids = alerts.map(({ id }) => id);
    // An all-clear outlives its alert until it has been delivered.
    const notices = db.deleteFrom("outbox").where("alert_id", "in", dialect.list(ids));
    await notices.where("kind", "!=", "alert.resolved").execute();
  }

  return {
    /** The model must be locked, alone. */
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

    /** Deletes up to `limit` of its summaries, and says how many. With the last go any rows that were written since. */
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
