import type { Connection } from "../dialect.ts";

/** Idempotency keys. A writer that lost its connection during a commit looks for its key to learn whether it committed. */
export function receipts({ db }: Connection) {
  return {
    /** False if the key exists. If an open transaction has added the key, this waits for it to end. */
    async add(id: string, now: number): Promise<boolean> {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto("receipts")
        .values({ id, created_at: now })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      return numInsertedOrUpdatedRows === 1n;
    },

    /** Deletes up to `limit` keys from before `time`, and returns how many. */
    async expire(time: number, limit: number): Promise<number> {
      const old = db.selectFrom("receipts").select("id").where("created_at", "<", time).limit(limit);
      return Number((await db.deleteFrom("receipts").where("id", "in", old).executeTakeFirst()).numDeletedRows);
    },
  };
}
