import { sql } from "kysely";
import type { Connection } from "../dialect.ts";
import { ONLY_FEATURES } from "./joins.ts";

/** A cursor for paging. Rows are ordered by their earliest prediction, and then by arrival. */
interface Cursor {
  time: number;
  seq: number;
}

interface PageRequest {
  from: number;
  to: number;
  order: "asc" | "desc";
  /** The last row of the page before. */
  after?: Cursor;
  limit: number;
}

/** The join rows that have a prediction, for reading. */
export function predictions({ db }: Connection) {
  return {
    /** A page of the rows whose earliest prediction is from `from` up to `to`. Late pages cost no more than early ones. */
    async page(modelId: number, { to, order, after, limit, ...request }: PageRequest) {
      const rows = db
        .selectFrom("joins")
        .select(["id", "body", "seq", "predicted_at as time"])
        .$narrowType<{ time: number }>()
        .where("model_id", "=", modelId);
      const from = Math.max(request.from, ONLY_FEATURES + 1);
      const [beyond, start, end] =
        order === "asc"
          ? ([">", after ? Math.max(after.time + 1, from) : from, to] as const)
          : (["<", from, after ? Math.min(after.time, to) : to] as const);
      // Two queries, because one with an `or` would scan all the rows that share a time again for every page.
      const tied = after
        ? await rows
            .where("predicted_at", "=", after.time)
            .where("seq", beyond, after.seq)
            .orderBy("seq", order)
            .limit(limit)
            .execute()
        : [];
      const rest = rows.where("predicted_at", ">=", start).where("predicted_at", "<", end);
      return tied.concat(
        await rest
          .orderBy("predicted_at", order)
          .orderBy("seq", order)
          .limit(limit - tied.length)
          .execute(),
      );
    },

    /** The all-time counts of all models together. */
    async totals(): Promise<{ predictions: number; labelled: number }> {
      const row = await db
        .selectFrom("versions")
        .select([sql`sum(predictions)`.as("predictions"), sql`sum(labelled)`.as("labelled")])
        .executeTakeFirst();
      return { predictions: Number(row?.predictions ?? 0), labelled: Number(row?.labelled ?? 0) };
    },
  };
}
