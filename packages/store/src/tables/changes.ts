import { sql } from "kysely";
import type { Connection } from "../dialect.ts";

const PROFILE_BYTES_PER_CHANGE = 250;

export interface ChangeRow {
  /** Never reused, so a decoded body can be cached by it. */
  id: number;
  modelId: number;
  size: number;
  createdAt: number;
  /** Its changes to predictions before this time are in the summaries already. */
  compactedUntil: number;
}

export interface ChangeBody {
  body: string;
  packed: Uint8Array | null;
}

// libsql returns an ArrayBuffer.
const withBytes = <Row extends ChangeBody>(row: Row): Row => ({
  ...row,
  packed: row.packed && new Uint8Array(row.packed),
});

/** The change log: batches of changes that wait to be compacted into buckets. */
export function changes({ db, dialect }: Connection) {
  return {
    async append(
      modelId: number,
      size: number,
      body: string,
      now: number,
      packed: Uint8Array | null = null,
    ): Promise<void> {
      await db.insertInto("changes").values({ model_id: modelId, size, created_at: now, body, packed }).execute();
    },

    /** The pending batches of one model, or of all models, without their bodies. */
    pending(modelId?: number): Promise<ChangeRow[]> {
      const all = db
        .selectFrom("changes")
        .select(["id", "model_id as modelId", "size", "created_at as createdAt", "folded_until as compactedUntil"])
        .orderBy("id");
      return (modelId === undefined ? all : all.where("model_id", "=", modelId)).execute();
    },

    async oldestId(): Promise<number | undefined> {
      return (await db.selectFrom("changes").select("id").orderBy("id").limit(1).executeTakeFirst())?.id;
    },

    /** How many changes are pending. Pending feature profiles count too, by their size. */
    async backlog(): Promise<number> {
      const row = await db
        .selectFrom("changes")
        .select((table) => table.fn.sum("size").as("size"))
        .select(sql`(select sum(length(body)) from profile_changes)`.as("profileBytes"))
        .executeTakeFirst();
      return Number(row?.size ?? 0) + Math.ceil(Number(row?.profileBytes ?? 0) / PROFILE_BYTES_PER_CHANGE);
    },

    async bodies(ids: readonly number[]): Promise<(ChangeBody & { id: number })[]> {
      const query = db.selectFrom("changes").select(["id", "body", "packed"]).where("id", "in", dialect.list(ids));
      return (await query.execute()).map(withBytes);
    },

    /** All of a model's pending changes. */
    async pendingBodies(modelId: number): Promise<(ChangeBody & Pick<ChangeRow, "id" | "compactedUntil">)[]> {
      const query = db.selectFrom("changes").select(["id", "folded_until as compactedUntil", "body", "packed"]);
      return (await query.where("model_id", "=", modelId).execute()).map(withBytes);
    },

    async markCompacted(ids: readonly number[], until: number): Promise<void> {
      const rows = db.updateTable("changes").where("id", "in", dialect.list(ids)).where("folded_until", "<", until);
      await rows.set({ folded_until: until }).execute();
    },

    async remove(ids: readonly number[]): Promise<void> {
      await db.deleteFrom("changes").where("id", "in", dialect.list(ids)).execute();
    },
  };
}
