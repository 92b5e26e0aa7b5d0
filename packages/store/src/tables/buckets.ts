import { sql } from "kysely";
import { chunks, withBytes } from "../byte-rows.ts";
import type { Connection } from "../dialect.ts";
import type { BucketRow } from "../schema.ts";

interface BucketRange {
  tier: number;
  from: number;
  to: number;
  segment: string;
  versions: readonly string[];
}

export type BucketTable = ReturnType<typeof buckets>;

/** The queries on a table of buckets. Each kind of summary has its own table, and all have the same columns. */
export function buckets({ db, dialect }: Connection, table: "summaries" | "profiles") {
  const of = (modelId: number, tier: number, segment: string) =>
    db
      .selectFrom(table)
      .select(["segment", "tier", "start", "version", "predictions", "labelled", "revision", "body"])
      .where((row) => row.and({ model_id: modelId, tier, segment }));

  return {
    async inRange(modelId: number, { tier, from, to, segment, versions }: BucketRange): Promise<BucketRow[]> {
      const range = of(modelId, tier, segment).where("start", ">=", from).where("start", "<", to);
      return (await range.where("version", "in", dialect.list(versions)).execute()).map(withBytes);
    },

    /** The rows of one tier, segment and version in the buckets that begin at `starts`. */
    async at(modelId: number, key: Pick<BucketRow, "tier" | "segment" | "version">, starts: readonly number[]) {
      const rows = of(modelId, key.tier, key.segment).where("version", "=", key.version);
      return (await rows.where("start", "in", dialect.list(starts)).execute()).map(withBytes);
    },

    async put(modelId: number, rows: readonly BucketRow[]): Promise<void> {
      for (const values of chunks(rows.map((row) => ({ ...row, model_id: modelId })))) {
        await db
          .insertInto(table)
          .values(values)
          .onConflict((conflict) =>
            conflict.columns(["model_id", "tier", "segment", "start", "version"]).doUpdateSet((row) => ({
              predictions: row.ref("excluded.predictions"),
              labelled: row.ref("excluded.labelled"),
              revision: row.ref("excluded.revision"),
              body: row.ref("excluded.body"),
            })),
          )
          .execute();
      }
    },

    /** Deletes up to `limit` of a tier's buckets that begin before `before`, and returns how many. */
    async expire(modelId: number, tier: number, before: number, limit: number): Promise<number> {
      const key = sql`model_id, tier, segment, start, version`;
      const old = sql`select ${key} from ${sql.table(table)}
        where model_id = ${modelId} and tier = ${tier} and start < ${before} limit ${limit}`;
      return Number(
        (await sql`delete from ${sql.table(table)} where (${key}) in (${old})`.execute(db)).numAffectedRows,
      );
    },
  };
}
