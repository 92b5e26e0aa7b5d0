import type { Connection } from "../dialect.ts";

/** Coordinates the processes that compact a model's pending changes into its buckets. */
export function compactions({ db }: Connection) {
  return {
    /** The models that some process is compacting. */
    async leased(now: number): Promise<number[]> {
      const rows = await db.selectFrom("folds").select("model_id").where("leased_until", ">", now).execute();
      return rows.map((row) => row.model_id);
    },

    /** Takes the lease on a model's compaction. False while another process holds it. */
    async lease(modelId: number, now: number, until: number): Promise<boolean> {
      const result = await db
        .insertInto("folds")
        .values({ model_id: modelId, revision: 0, leased_until: until })
        .onConflict((conflict) =>
          conflict.column("model_id").doUpdateSet({ leased_until: until }).where("folds.leased_until", "<=", now),
        )
        .executeTakeFirst();
      return result.numInsertedOrUpdatedRows === 1n;
    },

    /** How many compaction steps have been committed for a model. */
    async revision(modelId: number): Promise<number> {
      const row = await db.selectFrom("folds").select("revision").where("model_id", "=", modelId).executeTakeFirst();
      return row?.revision ?? 0;
    },

    /** Compare-and-set on the revision, which also renews or ends the lease. False if another process has advanced it. */
    async claim(modelId: number, revision: number, leasedUntil = 0): Promise<boolean> {
      const fields = { revision: revision + 1, leased_until: leasedUntil };
      const result = await db
        .insertInto("folds")
        .values({ model_id: modelId, ...fields })
        .onConflict((conflict) =>
          conflict.column("model_id").doUpdateSet(fields).where("folds.revision", "=", revision),
        )
        .executeTakeFirst();
      return result.numInsertedOrUpdatedRows === 1n;
    },
  };
}
