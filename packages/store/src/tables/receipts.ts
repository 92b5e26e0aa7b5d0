import type { Connection } from "../dialect.ts";

/** Marks that transactions leave, by which a writer that lost its connection during a commit learns the outcome. */
export function receipts({ db }: Connection) {
  return {
    /** False when it is there already. It waits for a transaction that has added it and not ended. */
    async add(id: string, now: number): Promise<boolean> {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto("receipts")
        .values({ id, created_at: now })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      return numInsertedOrUpdatedRows === 1n;
    },

    /** Deletes up to `limit` from before `time`, and says how many. */
    async expire(time: number, limit: number): Promise<number> {
      const old = db.selectFrom("receipts").select("id").where("created_at", "<", time).limit(limit);
      return Number((await db.deleteFrom("receipts").where("id", "in", old).executeTakeFirst()).numDeletedRows);
    },
  };
}
