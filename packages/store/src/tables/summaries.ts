import type { Connection } from "../dialect.ts";
import type { Schema } from "../schema.ts";

export type SummaryRow = Omit<Schema["summaries"], "model_id">;

export interface SummaryRange {
  tier: number;
  from: number;
  to: number;
  segment: string;
  versions: readonly string[];
}

const ROWS_PER_INSERT = 50;

export function summaries({ db, dialect }: Connection) {
  const of = (modelId: number, tier: number, segment: string) =>
    db
      .selectFrom("summaries")
      .select(["segment", "tier", "start", "version", "predictions", "labelled", "body"])
      .where((row) => row.and({ model_id: modelId, tier, segment }));
  // libsql returns an ArrayBuffer.
  const withBytes = (row: SummaryRow): SummaryRow => ({ ...row, body: new Uint8Array(row.body) });

  return {
    async inRange(modelId: number, { tier, from, to, segment, versions }: SummaryRange): Promise<SummaryRow[]> {
      const range = of(modelId, tier, segment).where("start", ">=", from).where("start", "<", to);
      return (await range.where("version", "in", dialect.list(versions)).execute()).map(withBytes);
    },

    /** The rows of one tier, segment and version in the buckets that begin at `starts`. */
    async at(modelId: number, key: Pick<SummaryRow, "tier" | "segment" | "version">, starts: readonly number[]) {
      const rows = of(modelId, key.tier, key.segment).where("version", "=", key.version);
      return (await rows.where("start", "in", dialect.list(starts)).execute()).map(withBytes);
    },

    async put(modelId: number, rows: readonly SummaryRow[]): Promise<void> {
      for (let first = 0; first < rows.length; first += ROWS_PER_INSERT) {
        const values = rows.slice(first, first + ROWS_PER_INSERT).map((row) => ({ ...row, model_id: modelId }));
        await db
          .insertInto("summaries")
          .values(values)
          .onConflict((conflict) =>
            conflict.columns(["model_id", "tier", "segment", "start", "version"]).doUpdateSet((row) => ({
              predictions: row.ref("excluded.predictions"),
              labelled: row.ref("excluded.labelled"),
              body: row.ref("excluded.body"),
            })),
          )
          .execute();
      }
    },

    async expire(modelId: number, tier: number, before: number): Promise<void> {
      const rows = db.deleteFrom("summaries").where((row) => row.and({ model_id: modelId, tier }));
      await rows.where("start", "<", before).execute();
    },

    /** How many times a model's summaries have been written. */
    async revision(modelId: number): Promise<number> {
      const row = await db.selectFrom("folds").select("revision").where("model_id", "=", modelId).executeTakeFirst();
      return row?.revision ?? 0;
    },

    /** Takes the turn to write after `revision`. False when another process has taken it. */
    async claim(modelId: number, revision: number): Promise<boolean> {
      const result = await db
        .insertInto("folds")
        .values({ model_id: modelId, revision: revision + 1 })
        .onConflict((conflict) =>
          conflict
            .column("model_id")
            .doUpdateSet({ revision: revision + 1 })
            .where("folds.revision", "=", revision),
        )
        .executeTakeFirst();
      return result.numInsertedOrUpdatedRows === 1n;
    },
  };
}
