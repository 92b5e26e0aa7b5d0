import { type RawBuilder, sql } from "kysely";
import type { Connection, Dialect, StoredJoin } from "../dialect.ts";
import { models } from "./models.ts";

/** The `predictedAt` of an id that has only features so far. Null is for one that has an unmatched label. */
export const ONLY_FEATURES = -1;

export interface JoinWrite {
  /** The `seq` of the stored row that this replaces, if any. */
  seq: number | undefined;
  id: string;
  /** The time of the id's earliest prediction, if it has any. */
  predictedAt: number | null;
  /** False if `predictedAt` is unchanged. The update then omits it, which avoids an index write. */
  isMoved?: boolean;
  body: string;
}

/** One row per model and id, where a label and its predictions meet. Writers take ids in sorted order, and so never deadlock. */
export function joins({ db, dialect }: Connection) {
  return {
    /** Reads the rows of these ids that exist, and locks them until the transaction ends. */
    open: async (modelId: number, ids: readonly string[]): Promise<StoredJoin[]> =>
      ids.length === 0 ? [] : dialect.lockJoins(db, modelId, ids.toSorted()),

    /** False when another writer has added one of the new ids since `open`. The transaction must then start again. */
    async write(modelId: number, rows: readonly JoinWrite[], now: number): Promise<boolean> {
      const stored = rows.filter((row): row is JoinWrite & { seq: number } => row.seq !== undefined);
      const moved = stored.filter((row) => row.isMoved !== false).map((row) => [row.seq, row.body, row.predictedAt]);
      const others = stored.filter((row) => row.isMoved === false).map((row) => [row.seq, row.body]);
      await update(sql`body = c1, predicted_at = c2`, ["integer", "text", "integer"], moved);
      await update(sql`body = c1`, ["integer", "text"], others);

      const added = rows.filter(({ seq }) => seq === undefined).sort((a, b) => (a.id < b.id ? -1 : 1));
      if (added.length === 0) return true;
      const given = dialect.rows(
        ["text", "integer", "text"],
        added.map((row) => [row.id, row.predictedAt, row.body]),
      );
      const { numInsertedOrUpdatedRows } = await db
        .insertInto("joins")
        .columns(["model_id", "arrived_at", "id", "predicted_at", "body"])
        .expression(sql`select ${modelId}, ${now}, c0, c1, c2 from (${given}) as given where true`)
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      return Number(numInsertedOrUpdatedRows) === added.length;
    },

    /** Whether `expire` would find any. */
    async hasExpired(modelId: number, time: number): Promise<boolean> {
      return (await oldest(time, 1, modelId).execute()).length > 0;
    },

    /**
     * Deletes up to `limit` of a model's rows that arrived before `time`, oldest first, and returns how many.
     * Labels that were waiting in them no longer count as unmatched.
     */
    async expire(time: number, limit: number, modelId: number): Promise<number> {
      const old = db.deleteFrom("joins").where("seq", "in", oldest(time, limit, modelId));
      const rows = await old.returning("predicted_at").execute();
      const unmatched = rows.filter((row) => row.predicted_at === null).length;
      if (unmatched > 0) await models({ db, dialect }).touch(modelId, null, -unmatched);
      return rows.length;
    },
  };

  async function update(columns: RawBuilder<unknown>, ...[types, rows]: Parameters<Dialect["rows"]>): Promise<void> {
    if (rows.length === 0) return;
    await sql`update joins set ${columns} from (${dialect.rows(types, rows)}) as given where seq = c0`.execute(db);
  }

  function oldest(time: number, limit: number, modelId: number) {
    const rows = db.selectFrom("joins").select("seq").where("model_id", "=", modelId);
    return rows.where("arrived_at", "<", time).orderBy("arrived_at").limit(limit);
  }
}
