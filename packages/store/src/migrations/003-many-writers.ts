import { type ColumnDefinitionBuilder, sql } from "kysely";
import type { Connection } from "../dialect.ts";

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const zero = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);

const TEXT_KEYS = {
  models: ["name"],
  versions: ["name"],
  terms: ["kind", "term"],
  joins: ["id"],
  summaries: ["segment", "version"],
  offsets: ["group_id", "topic"],
  workers: ["id"],
  rule_states: ["version", "rule"],
  alerts: ["id", "version", "rule"],
  outbox: ["alert_id", "channel"],
};

/** What several writers, retention by model and deletion need. */
export async function manyWriters({ db, dialect: { name, integer, bytes } }: Connection): Promise<void> {
  const { schema } = db;
  // Partial, so that a search by model and id cannot use it. PostgreSQL would, for a model that its statistics lack.
  const joinsBy = (index: string, column: string) =>
    schema.createIndex(index).on("joins").columns(["model_id", column]).where(sql.ref(column), "is not", null);

  const statements = [
    joinsBy("joins_by_age", "arrived_at"),
    schema.alterTable("versions").addColumn("backfilled_predictions_until", integer),
    db.updateTable("versions").set((row) => ({ backfilled_predictions_until: row.ref("backfilled_until") })),
    schema.alterTable("changes").addColumn("packed", bytes),
    schema.alterTable("folds").addColumn("leased_until", integer, zero),
    schema.alterTable("offsets").addColumn("topic_id", "text"),
    schema.alterTable("offsets").addColumn("read_until", integer, zero),
    schema.alterTable("offsets").addColumn("fault", "text"),
    schema.alterTable("offsets").addColumn("resume_at", integer),
    schema
      .createTable("receipts")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("created_at", integer, required),
    schema.createIndex("receipts_by_age").on("receipts").column("created_at"),
    schema
      .createTable("deleted_models")
      .addColumn("model_id", integer, (column) => column.primaryKey())
      .addColumn("revision", integer, required)
      .addColumn("deleted_at", integer, required)
      .addColumn("swept", integer, zero),
  ];
  for (const statement of statements) await statement.execute();
  if (name !== "postgres") return;

  await schema.dropIndex("joins_by_time").execute();
  await joinsBy("joins_by_time", "predicted_at").execute();
  // Room for a label on its prediction's page, which spares the indexes.
  await sql`alter table joins set (fillfactor = 80)`.execute(db);
  // These are written for every batch and read once, so compressing them is wasted.
  await sql`alter table changes alter packed set storage external`.execute(db);
  // Text sorts by its bytes, as in SQLite, whatever the database's locale.
  for (const [table, columns] of Object.entries(TEXT_KEYS)) {
    const changes = columns.map((column) => sql`alter ${sql.ref(column)} type text collate "C"`);
    await sql`alter table ${sql.table(table)} ${sql.join(changes)}`.execute(db);
  }
}
