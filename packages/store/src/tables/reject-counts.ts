// How many rejects there are of each cause, by topic and day of arrival, including those whose bodies were not kept.
import { sql } from "kysely";
import type { Connection } from "../dialect.ts";
import type { Cause } from "../reject-cause.ts";

const DAY = 86_400_000;
const AMOUNTS = ["arrived", "kept", "dropped", "bytes"] as const;

type Amounts = Record<(typeof AMOUNTS)[number], number>;

export interface RejectFilter {
  cause?: string;
  model?: string;
  topic?: string;
}

export interface CauseCount extends Cause, Amounts {
  newestAt: number;
}

/** Signed changes to the counts, gathered so that a transaction writes them once. */
export class CountChanges {
  readonly rows = new Map<string, CauseCount & { topic: string; day: number }>();

  add(cause: Cause, topic: string | undefined, receivedAt: number, amounts: Partial<Amounts>): void {
    const day = Math.floor(receivedAt / DAY) * DAY;
    const key = `${cause.cause} ${day} ${topic ?? ""}`;
    let row = this.rows.get(key);
    if (!row) {
      row = { ...cause, topic: topic ?? "", day, newestAt: 0, arrived: 0, kept: 0, dropped: 0, bytes: 0 };
      this.rows.set(key, row);
    }
    row.newestAt = Math.max(row.newestAt, receivedAt);
    for (const name of AMOUNTS) row[name] += amounts[name] ?? 0;
  }
}

export function rejectCounts({ db, dialect }: Connection) {
  const sums = AMOUNTS.map((name) => sql<number>`coalesce(sum(${sql.ref(name)}), 0)`.as(name));
  const matching = ({ cause, model, topic }: RejectFilter) =>
    db.selectFrom("reject_counts").where((row) => row.and({ cause, model, topic }));

  return {
    /** Rows are taken in sorted order, so writers never deadlock. */
    async apply({ rows }: CountChanges): Promise<void> {
      if (rows.size === 0) return;
      const values = [...rows]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([, row]) => [
          row.cause,
          row.topic,
          row.model,
          row.reason,
          row.day,
          row.newestAt,
          ...AMOUNTS.map((name) => row[name]),
        ]);
      const given = dialect.rows(
        ["text", "text", "text", "text", "integer", "integer", ...AMOUNTS.map(() => "integer" as const)],
        values,
      );
      await sql`insert into reject_counts (cause, topic, model, reason, day, newest_at, arrived, kept, dropped, bytes) ${given}
        on conflict (cause, day, topic) do update set
          arrived = reject_counts.arrived + excluded.arrived,
          kept = reject_counts.kept + excluded.kept,
          dropped = reject_counts.dropped + excluded.dropped,
          bytes = reject_counts.bytes + excluded.bytes,
          newest_at = case when excluded.newest_at > reject_counts.newest_at
            then excluded.newest_at else reject_counts.newest_at end`.execute(db);
    },

    /** The causes that still have rejects. */
    causes: (): Promise<CauseCount[]> =>
      matching({})
        .select(["cause", "model", "reason", sql<number>`max(newest_at)`.as("newestAt"), ...sums])
        .where(sql`kept + dropped`, ">", 0)
        .groupBy(["cause", "model", "reason"])
        .execute(),

    /** `count` is the kept and the dropped together. `arrived` is not lowered by a replay. */
    async totals(filter: RejectFilter = {}) {
      const row = await matching(filter)
        .select([sql<number | null>`max(case when kept + dropped > 0 then newest_at end)`.as("newestAt"), ...sums])
        .executeTakeFirstOrThrow();
      return { ...row, count: row.kept + row.dropped };
    },

    /** Call once the bodies are deleted. */
    async removeOf(model: string): Promise<void> {
      await db.deleteFrom("reject_counts").where("model", "=", model).where("kept", "=", 0).execute();
    },

    /** Call once the bodies are deleted. A day's row is deleted when the last of its rejects has expired. */
    async expire(time: number): Promise<void> {
      await db.deleteFrom("reject_counts").where("newest_at", "<", time).where("kept", "=", 0).execute();
    },
  };
}
