import type { Connection } from "../dialect.ts";

/** What users do about alerts, and the record of their delivery. */
export async function alertActions({ db: { schema }, dialect: { integer } }: Connection): Promise<void> {
  const statements = [
    schema.alterTable("alerts").addColumn("acknowledged_at", integer),
    schema.alterTable("alerts").addColumn("resolution", "text"),
    schema.alterTable("rule_states").addColumn("muted_until", integer),
    schema.alterTable("outbox").addColumn("delivered_at", integer),
    schema.createIndex("outbox_by_alert").on("outbox").columns(["alert_id", "channel"]),
    schema.createIndex("outbox_by_due").on("outbox").columns(["channel", "due_at"]),
  ];
  for (const statement of statements) await statement.execute();
}
