import { sql } from "kysely";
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

    /** Deletes up to `limit` of a tier's buckets that begin before `before`, and says how many. */
    async expire(modelId: number, tier: number, before: number, limit = Number.MAX_SAFE_INTEGER): Promise<number> {
      const key = sql`model_id, tier, segment, start, version`;
      const old = sql`select ${key} from summaries
        where model_id = ${modelId} and tier = ${tier} and start < ${before} limit ${limit}`;
      return Number((await sql`delete from summaries where (${key}) in (${old})`.execute(db)).numAffectedRows);
    },

    /** The models that some process is folding. */
    async leased(now: number): Promise<number[]> {
      const rows = await db.selectFrom("folds").select("model_id").where("leased_until", ">", now).execute();
      return rows.map((row) => row.model_id);
    },

    /** Asks other processes to leave a model's folding to this one. False while another's lease runs. */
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

    /** How many times a model's summaries have been written. */
    async revision(modelId: number): Promise<number> {
      const row = await db.selectFrom("folds").select("revision").where("model_id", "=", modelId).executeTakeFirst();
      return row?.revision ?? 0;
    },

    /** Takes the turn to write after `revision`, and renews or ends the lease. False when another process has taken it. */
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
