import { sql } from "kysely";
import { chunks, withBytes } from "../byte-rows.ts";
import type { Connection } from "../dialect.ts";
import type { SampleRow } from "../schema.ts";

/** The state of one version's sample on one day. The limits are JSON, and part of the store format. */
export interface SampleDay {
  version: string;
  day: number;
  dayLimits: string;
  /** Null once the day is too old to keep a sample of each hour. */
  hourLimits: string | null;
  /** How many rows it has, and how many of those came since it was last trimmed. */
  kept: number;
  added: number;
}

/**
 * The sampled rows, which keep their feature values. Writers must first lock the model's row, with `models.touch` or
 * `models.lockRow`. `ownerId` is the id of a model, or the `ownerId` of a reference.
 */
export function samples({ db, dialect }: Connection) {
  const ofDay = (ownerId: number, { version, day }: Pick<SampleDay, "version" | "day">) =>
    db.selectFrom("samples").where((row) => row.and({ model_id: ownerId, version, day }));
  const days = (ownerId: number) =>
    db
      .selectFrom("sample_days")
      .select(["version", "day", "day_limits as dayLimits", "hour_limits as hourLimits", "kept", "added"])
      .where("model_id", "=", ownerId)
      .orderBy("day");

  return {
    allDays: (ownerId: number): Promise<SampleDay[]> => days(ownerId).execute(),
    days: (ownerId: number, versions: readonly string[], from: number, to: number): Promise<SampleDay[]> =>
      days(ownerId)
        .where("version", "in", dialect.list(versions))
        .where("day", ">=", from)
        .where("day", "<", to)
        .execute(),

    async putDay(ownerId: number, { version, day, dayLimits, hourLimits, kept, added }: SampleDay): Promise<void> {
      const fields = { day_limits: dayLimits, hour_limits: hourLimits, kept, added };
      await db
        .insertInto("sample_days")
        .values({ model_id: ownerId, version, day, ...fields })
        .onConflict((conflict) => conflict.columns(["model_id", "version", "day"]).doUpdateSet(fields))
        .execute();
    },

    async removeDay(ownerId: number, { version, day }: SampleDay): Promise<void> {
      for (const table of ["samples", "sample_days"] as const)
        await db
          .deleteFrom(table)
          .where((row) => row.and({ model_id: ownerId, version, day }))
          .execute();
    },

    async add(ownerId: number, added: readonly SampleRow[]): Promise<void> {
      for (const rows of chunks(added.map((row) => ({ ...row, model_id: ownerId }))))
        await db.insertInto("samples").values(rows).execute();
    },

    /** Sets the label of these ids, in every version that has sampled them. */
    async relabel(ownerId: number, labels: readonly (readonly [id: string, label: string])[]): Promise<void> {
      if (labels.length === 0) return;
      // The unary plus keeps both planners from scanning the model's rows, and makes them look up each id.
      await sql`update samples set label = c1 from (${dialect.rows(["text", "text"], labels)}) as given
        where samples.id = c0 and +model_id = ${ownerId}`.execute(db);
    },

    keys: (ownerId: number, day: SampleDay) => ofDay(ownerId, day).select(["seq", "time", "hash", "stratum"]).execute(),

    /** A day's rows from `from` up to `to`, thinned to one in `every`. */
    async rows(ownerId: number, day: SampleDay, from: number, to: number, every: number) {
      const rows = ofDay(ownerId, day)
        .select(["time", "hash", "stratum", "label", "body"])
        .where("time", ">=", from)
        .where("time", "<", to)
        .where(sql`hash % cast(${every} as bigint)`, "=", 0);
      return (await rows.orderBy("time").orderBy("hash").execute()).map(withBytes);
    },

    async remove(seqs: readonly number[]): Promise<void> {
      await db.deleteFrom("samples").where("seq", "in", dialect.list(seqs)).execute();
    },
  };
}
