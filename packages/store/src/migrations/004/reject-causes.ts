import { type ColumnDefinitionBuilder, sql } from "kysely";
import type { Connection } from "../../dialect.ts";
import { causeFinder } from "../../reject-cause.ts";
import { CountChanges, rejectCounts } from "../../tables/reject-counts.ts";
import { KEPT_BYTES, topicOf } from "../../tables/rejects.ts";

const ROWS_PER_STEP = 5000;
const required = (column: ColumnDefinitionBuilder) => column.notNull();

/** Counts of rejects by cause. The rejects that the store has already are all kept, whatever their number. */
export async function rejectCauses(connection: Connection): Promise<void> {
  const { schema } = connection.db;
  const { integer } = connection.dialect;
  await schema
    .alterTable("rejects")
    .addColumn("cause", "text", (column) => column.notNull().defaultTo(""))
    .execute();
  await schema
    .createTable("reject_counts")
    .addColumn("cause", "text", required)
    .addColumn("day", integer, required)
    .addColumn("topic", "text", required)
    .addColumn("model", "text")
    .addColumn("reason", "text", required)
    .addColumn("newest_at", integer, required)
    .addColumn("arrived", integer, required)
    .addColumn("kept", integer, required)
    .addColumn("dropped", integer, required)
    .addColumn("bytes", integer, required)
    .addPrimaryKeyConstraint("reject_counts_key", ["cause", "day", "topic"])
    .execute();
  await countStored(connection);
  await schema.createIndex("rejects_by_cause").on("rejects").columns(["cause", "id"]).execute();
}

async function countStored({ db, dialect }: Connection): Promise<void> {
  const [findCause, changes] = [causeFinder([]), new CountChanges()];
  const stored = db.selectFrom("rejects").select(["id", "model", "reason", "origin", "received_at", KEPT_BYTES]);
  for (let after: number | undefined = 0; after !== undefined; ) {
    const rows = await stored.where("id", ">", after).orderBy("id").limit(ROWS_PER_STEP).execute();
    const causes: [id: number, cause: string][] = [];
    for (const { id, model, reason, origin, received_at, bytes } of rows) {
      const cause = findCause(model, reason);
      changes.add(cause, topicOf(origin), received_at, { arrived: 1, kept: 1, bytes });
      causes.push([id, cause.cause]);
    }
    await sql`update rejects set cause = c1 from (${dialect.rows(["integer", "text"], causes)}) as given where id = c0`.execute(
      db,
    );
    after = causes.at(-1)?.[0];
  }
  await rejectCounts({ db, dialect }).apply(changes);
}
