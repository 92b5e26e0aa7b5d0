import type { Connection } from "../dialect.ts";

export interface Notice {
  alertId: string;
  channel: string;
  kind: string;
  body: string;
}

export interface PendingNotice extends Notice {
  id: number;
  createdAt: number;
  attempts: number;
}

/** Notices that are not delivered yet. One with no due time has been given up on. */
export function outbox({ db }: Connection) {
  return {
    async add({ alertId, ...fields }: Notice, now: number): Promise<void> {
      await db
        .insertInto("outbox")
        .values({ ...fields, alert_id: alertId, created_at: now, due_at: now })
        .execute();
    },

    /** The oldest notice that is due and has no earlier one of the same alert still waiting. */
    due: (channel: string, now: number): Promise<PendingNotice | undefined> =>
      db
        .selectFrom("outbox")
        .select(["id", "alert_id as alertId", "channel", "kind", "body", "created_at as createdAt", "attempts"])
        .where("due_at", "<=", now)
        .where("id", "in", (query) =>
          query
            .selectFrom("outbox")
            .select((row) => row.fn.min("id").as("id"))
            .where("channel", "=", channel)
            .where("due_at", "is not", null)
            .groupBy("alert_id"),
        )
        .orderBy("id")
        .limit(1)
        .executeTakeFirst(),

    /** Takes the next attempt, until `lapsesAt`. False when another process has taken it. */
    async claim({ id, attempts }: PendingNotice, lapsesAt: number): Promise<boolean> {
      const { numUpdatedRows } = await db
        .updateTable("outbox")
        .set({ attempts: attempts + 1, due_at: lapsesAt })
        .where((row) => row.and({ id, attempts }))
        .executeTakeFirst();
      return numUpdatedRows === 1n;
    },

    async delivered(id: number): Promise<void> {
      await db.deleteFrom("outbox").where("id", "=", id).execute();
    },

    async failed(id: number, error: string, retryAt: number | null): Promise<void> {
      await db.updateTable("outbox").set({ error, due_at: retryAt }).where("id", "=", id).execute();
    },

    async makeAllDue(now: number): Promise<void> {
      await db.updateTable("outbox").set({ due_at: now }).where("due_at", ">", now).execute();
    },

    /** The latest failure by alert. */
    async errors(): Promise<Map<string, string>> {
      const rows = await db.selectFrom("outbox").select(["alert_id", "error"]).orderBy("id").execute();
      return new Map(rows.flatMap((row) => (row.error === null ? [] : [[row.alert_id, row.error]])));
    },
  };
}
