import type { Connection } from "../dialect.ts";

export interface JoinWrite {
  id: string;
  /** The earliest of its predictions, if it has any. */
  predictedAt: number | null;
  body: string;
}

/** One row per model and id, where a label and its predictions meet. */
export function joins({ db, dialect }: Connection) {
  return {
    /** The bodies of those that exist. No other writer can touch any of the ids until the transaction ends. */
    async lock(modelId: number, ids: readonly string[]): Promise<{ id: string; body: string }[]> {
      if (ids.length === 0) return [];
      await dialect.lock(db, modelId, ids);
      const rows = db.selectFrom("joins").select(["id", "body"]).where("model_id", "=", modelId);
      return rows.where("id", "in", dialect.list(ids)).execute();
    },

    async put(modelId: number, rows: readonly JoinWrite[], now: number): Promise<void> {
      if (rows.length === 0) return;
      const values = rows.map(({ id, predictedAt, body }) => [modelId, id, predictedAt, now, body]);
      await db
        .insertInto("joins")
        .columns(["model_id", "id", "predicted_at", "arrived_at", "body"])
        .expression(dialect.rows(["integer", "text", "integer", "integer", "text"], values))
        .onConflict((conflict) =>
          conflict.columns(["model_id", "id"]).doUpdateSet((row) => ({
            predicted_at: row.ref("excluded.predicted_at"),
            body: row.ref("excluded.body"),
          })),
        )
        .execute();
    },

    /** Deletes those of the oldest `limit` rows that arrived before `time`, and says how many. */
    async expire(time: number, limit: number): Promise<number> {
      const oldest = db.selectFrom("joins").select("seq").orderBy("seq").limit(limit);
      const result = await db
        .deleteFrom("joins")
        .where("seq", "in", oldest)
        .where("arrived_at", "<", time)
        .executeTakeFirst();
      return Number(result.numDeletedRows);
    },
  };
}
