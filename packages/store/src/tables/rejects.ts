import { sql } from "kysely";
import type { Connection } from "../dialect.ts";

export interface RejectWrite {
  model: string | null;
  reason: string;
  /** JSON. */
  origin: string;
  raw: Uint8Array;
  /** JSON: what is needed beside `raw` to read it again. */
  context?: string | null;
}

export interface RejectRow extends RejectWrite {
  id: number;
  receivedAt: number;
  /** The length of the whole event, of which `raw` may be only the start. */
  size: number;
}

const ROWS_PER_READ = 2000;
const ROWS_PER_INSERT = 100;

export function rejects({ db, dialect }: Connection) {
  return {
    async add(rows: readonly RejectWrite[], now: number): Promise<void> {
      for (let first = 0; first < rows.length; first += ROWS_PER_INSERT) {
        const values = rows
          .slice(first, first + ROWS_PER_INSERT)
          .map((row) => ({ ...row, context: row.context ?? null, received_at: now }));
        await db.insertInto("rejects").values(values).execute();
      }
    },

    /** Newest first, from below the id `before`, each with the first `rawBytes` of its event. */
    async page(limit: number, rawBytes: number, before = Number.MAX_SAFE_INTEGER): Promise<RejectRow[]> {
      const rows = await db
        .selectFrom("rejects")
        .select(["id", "received_at as receivedAt", "model", "reason", "origin"])
        .select([sql<Uint8Array | null>`substr(raw, 1, ${rawBytes})`.as("raw"), sql<number>`length(raw)`.as("size")])
        .where("id", "<", before)
        .orderBy("id", "desc")
        .limit(limit)
        .execute();
      return rows.map((row) => ({ ...row, raw: new Uint8Array(row.raw ?? []) }));
    },

    /** Whole and oldest first, with ids above `after` and up to `last`: at least one, and no more than fit in `bytes`. */
    async between(after: number, last: number, bytes: number): Promise<RejectRow[]> {
      const rows = db.selectFrom("rejects").where("id", ">", after).orderBy("id");
      const size = sql<number>`length(raw)`.as("size");
      let [end, room] = [after, bytes];
      for (const row of await rows.select(["id", size]).where("id", "<=", last).limit(ROWS_PER_READ).execute()) {
        if (room < 0) break;
        [end, room] = [row.id, room - row.size];
      }
      const whole = rows.select([
        "id",
        "received_at as receivedAt",
        "model",
        "reason",
        "origin",
        "context",
        "raw",
        size,
      ]);
      return (await whole.where("id", "<=", end).execute()).map((row) => ({ ...row, raw: new Uint8Array(row.raw) }));
    },

    /** False when any was gone already. */
    async remove(ids: readonly number[]): Promise<boolean> {
      const { numDeletedRows } = await db.deleteFrom("rejects").where("id", "in", dialect.list(ids)).executeTakeFirst();
      return Number(numDeletedRows) === ids.length;
    },

    async count(): Promise<number> {
      const row = await db
        .selectFrom("rejects")
        .select((table) => table.fn.countAll().as("count"))
        .executeTakeFirst();
      return Number(row?.count ?? 0);
    },

    /** Deletes up to `limit` of one model's, and says how many. */
    async removeOf(model: string, limit: number): Promise<number> {
      const some = db.selectFrom("rejects").select("id").where("model", "=", model).limit(limit);
      return Number((await db.deleteFrom("rejects").where("id", "in", some).executeTakeFirst()).numDeletedRows);
    },

    /** Deletes up to `limit` that came before `time`, and says how many. */
    async expire(time: number, limit: number): Promise<number> {
      const old = db.selectFrom("rejects").select("id").where("received_at", "<", time).limit(limit);
      return Number((await db.deleteFrom("rejects").where("id", "in", old).executeTakeFirst()).numDeletedRows);
    },
  };
}
