import { sql } from "kysely";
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
  dueAt: number | null;
  deliveredAt: number | null;
}

/**
 * Notifications and the state of their delivery. A row without a due time is finished: it was delivered or given up on.
 * A row that was delivered and still has a due time will be sent again.
 */
export function outbox({ db, dialect }: Connection) {
  const update = (id: number) => db.updateTable("outbox").where("id", "=", id);
  const sameAlert = sql`select 1 from outbox as other where other.alert_id = outbox.alert_id and other.channel = outbox.channel`;

  return {
    async add({ alertId, ...fields }: Notice, now: number): Promise<void> {
      await db
        .insertInto("outbox")
        .values({ ...fields, alert_id: alertId, created_at: now, due_at: now })
        .execute();
    },

    /**
     * The next notification to send. An alert's notifications go in order, and new ones go before repeats.
     * Nothing is repeated once its alert has resolved.
     */
    due: (channel: string, now: number): Promise<PendingNotice | undefined> =>
      db
        .selectFrom("outbox")
        .select(["id", "alert_id as alertId", "channel", "kind", "body", "created_at as createdAt", "attempts"])
        .select(["due_at as dueAt", "delivered_at as deliveredAt"])
        .where("channel", "=", channel)
        .where("due_at", "<=", now)
        .where(
          sql<boolean>`not exists (${sameAlert} and other.id < outbox.id and other.due_at is not null and other.delivered_at is null)`,
        )
        .where(
          sql<boolean>`(delivered_at is null or not exists (${sameAlert} and other.id > outbox.id and other.kind = 'alert.resolved'))`,
        )
        .orderBy(sql`delivered_at is null`, "desc")
        .orderBy("id")
        .limit(1)
        .executeTakeFirst(),

    /** Leases the next delivery attempt until `lapsesAt`. False if another process has taken it. */
    async claim({ id, attempts, dueAt, deliveredAt }: PendingNotice, lapsesAt: number): Promise<boolean> {
      const { numUpdatedRows } = await update(id)
        .set({ attempts: attempts + Number(deliveredAt === null), due_at: lapsesAt })
        .where((row) => row.and({ attempts, due_at: dueAt }))
        .executeTakeFirst();
      return numUpdatedRows === 1n;
    },

    /** Also stops repeating the alert's earlier notifications. `error` names any addresses that failed, if there are several. */
    async delivered(id: number, now: number, repeatAt: number | null, error: string | null): Promise<void> {
      const row = await update(id)
        .set({ delivered_at: now, due_at: repeatAt, error })
        .returning(["alert_id", "channel"])
        .executeTakeFirst();
      const earlier = db.updateTable("outbox").where("id", "<", id).where("delivered_at", "is not", null);
      if (row)
        await earlier
          .where((one) => one.and(row))
          .set({ due_at: null })
          .execute();
    },

    async failed(id: number, error: string, retryAt: number | null): Promise<void> {
      await update(id).set({ error, due_at: retryAt }).execute();
    },

    async remove(id: number): Promise<void> {
      await db.deleteFrom("outbox").where("id", "=", id).execute();
    },

    async makeAllDue(now: number): Promise<void> {
      await db.updateTable("outbox").set({ due_at: now }).where("due_at", ">", now).execute();
    },

    /** Brings forward the next repeat of an alert's notifications. */
    async repeatNow(alertId: string, now: number): Promise<void> {
      const repeated = db.updateTable("outbox").where("alert_id", "=", alertId).where("delivered_at", "is not", null);
      await repeated.where("due_at", ">", now).set({ due_at: now }).execute();
    },

    /** Removes the finished notifications of alerts that have been deleted. */
    async removeOrphans(): Promise<void> {
      const finished = db.deleteFrom("outbox").where("due_at", "is", null);
      await finished.where(sql<boolean>`not exists (select 1 from alerts where alerts.id = outbox.alert_id)`).execute();
    },

    /** Gives up on each notification that was added before `time` and has never been tried. */
    async abandon(time: number, error: string): Promise<void> {
      const untried = db.updateTable("outbox").where("attempts", "=", 0).where("due_at", "<", time);
      await untried.set({ error, due_at: null }).execute();
    },

    /** The notifications of these alerts, oldest first. */
    of: (alertIds: readonly string[]) =>
      db
        .selectFrom("outbox")
        .select(["alert_id as alertId", "channel", "kind", "attempts", "error"])
        .select(["due_at as dueAt", "delivered_at as deliveredAt"])
        .where("alert_id", "in", dialect.list(alertIds))
        .orderBy("id")
        .execute(),
  };
}
