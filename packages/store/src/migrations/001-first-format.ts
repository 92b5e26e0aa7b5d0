import type { ColumnDefinitionBuilder } from "kysely";
import type { Connection } from "../dialect.ts";

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const zero = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);

export async function firstFormat({ db: { schema }, dialect }: Connection): Promise<void> {
  const { integer, bytes } = dialect;
  const numbered = (table: string, key = "id") =>
    schema.createTable(table).addColumn(key, integer, (column) => dialect.serial(column.primaryKey()));
  const ofModel = (table: string) => schema.createTable(table).addColumn("model_id", integer, required);

  const statements = [
    numbered("models")
      .addColumn("name", "text", (column) => column.notNull().unique())
      .addColumn("task", "text")
      .addColumn("settings", "text", (column) => column.notNull().defaultTo("{}"))
      .addColumn("revision", integer, zero)
      .addColumn("unmatched_labels", integer, zero)
      .addColumn("newest_label_at", integer),
    ofModel("versions")
      .addColumn("name", "text", required)
      .addColumn("shadow", integer, required)
      .addColumn("predictions", integer, required)
      .addColumn("labelled", integer, required)
      .addColumn("first_at", integer)
      .addColumn("newest_at", integer)
      .addColumn("first_labelled_at", integer)
      .addColumn("newest_labelled_at", integer)
      .addColumn("backfilled_until", integer)
      .addPrimaryKeyConstraint("versions_key", ["model_id", "name"]),
    ofModel("terms")
      .addColumn("kind", "text", required)
      .addColumn("term", "text", required)
      .addPrimaryKeyConstraint("terms_key", ["model_id", "kind", "term"]),

    // Rows lie in order of arrival, and random ids touch only the narrow index. That is faster than keying by id.
    numbered("joins", "seq")
      .addColumn("model_id", integer, required)
      .addColumn("id", "text", required)
      .addColumn("predicted_at", integer)
      .addColumn("arrived_at", integer, required)
      .addColumn("body", "text", required)
      .addUniqueConstraint("joins_key", ["model_id", "id"]),
    schema.createIndex("joins_by_time").on("joins").columns(["model_id", "predicted_at"]),

    numbered("changes")
      .addColumn("model_id", integer, required)
      .addColumn("size", integer, required)
      .addColumn("created_at", integer, required)
      .addColumn("folded_until", integer, zero)
      .addColumn("body", "text", required),
    schema.createIndex("changes_by_model").on("changes").column("model_id"),
    ofModel("folds").addColumn("revision", integer, required).addPrimaryKeyConstraint("folds_key", ["model_id"]),
    ofModel("summaries")
      .addColumn("segment", "text", required)
      .addColumn("tier", integer, required)
      .addColumn("start", integer, required)
      .addColumn("version", "text", required)
      .addColumn("predictions", integer, required)
      .addColumn("labelled", integer, required)
      .addColumn("body", bytes, required)
      .addPrimaryKeyConstraint("summaries_key", ["model_id", "tier", "segment", "start", "version"]),
    schema.createIndex("summaries_by_age").on("summaries").columns(["tier", "model_id", "start"]),

    numbered("rejects")
      .addColumn("received_at", integer, required)
      .addColumn("model", "text")
      .addColumn("reason", "text", required)
      .addColumn("origin", "text", required)
      .addColumn("context", "text")
      .addColumn("raw", bytes, required),
    schema.createIndex("rejects_by_age").on("rejects").column("received_at"),
    schema
      .createTable("offsets")
      .addColumn("group_id", "text", required)
      .addColumn("topic", "text", required)
      .addColumn("partition", integer, required)
      .addColumn("next", integer, required)
      .addColumn("high", integer, required)
      .addColumn("passed_over", integer, zero)
      .addColumn("seen_at", integer, required)
      .addPrimaryKeyConstraint("offsets_key", ["group_id", "topic", "partition"]),
    schema
      .createTable("workers")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("group_id", "text", required)
      .addColumn("state", "text", required)
      .addColumn("message", "text", required)
      .addColumn("seen_at", integer, required),

    ofModel("rule_states")
      .addColumn("version", "text", required)
      .addColumn("rule", "text", required)
      .addColumn("revision", integer, required)
      .addColumn("state", "text", required)
      .addColumn("baseline", "text")
      .addPrimaryKeyConstraint("rule_states_key", ["model_id", "version", "rule"]),
    ofModel("alerts")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("version", "text", required)
      .addColumn("rule", "text", required)
      .addColumn("metric", "text", required)
      .addColumn("onset", integer, required)
      .addColumn("fired_at", integer, required)
      .addColumn("resolved_at", integer)
      .addColumn("evidence", "text", required),
    numbered("outbox")
      .addColumn("alert_id", "text", required)
      .addColumn("channel", "text", required)
      .addColumn("kind", "text", required)
      .addColumn("body", "text", required)
      .addColumn("created_at", integer, required)
      .addColumn("attempts", integer, zero)
      .addColumn("due_at", integer)
      .addColumn("error", "text"),
  ];
  for (const statement of statements) await statement.execute();
}
