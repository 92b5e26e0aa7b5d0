import type { ColumnDefinitionBuilder } from "kysely";
import type { Connection } from "../../dialect.ts";

const required = (column: ColumnDefinitionBuilder) => column.notNull();

/** Feature profiles, the row sample and references. */
export async function features({ db: { schema }, dialect }: Connection): Promise<void> {
  const { integer, bytes } = dialect;
  const ofModel = (table: string) => schema.createTable(table).addColumn("model_id", integer, required);
  const numbered = (table: string, key: string) =>
    ofModel(table).addColumn(key, integer, (column) => dialect.serial(column.primaryKey()));

  const statements = [
    ofModel("features")
      .addColumn("position", integer, required)
      .addColumn("name", "text", required)
      .addColumn("categories", bytes)
      .addPrimaryKeyConstraint("features_key", ["model_id", "position"]),
    numbered("profile_changes", "id")
      .addColumn("version", "text", required)
      .addColumn("start", integer, required)
      .addColumn("created_at", integer, required)
      .addColumn("body", bytes, required),
    schema.createIndex("profile_changes_by_model").on("profile_changes").columns(["model_id", "start"]),
    ofModel("profiles")
      .addColumn("segment", "text", required)
      .addColumn("tier", integer, required)
      .addColumn("start", integer, required)
      .addColumn("version", "text", required)
      .addColumn("predictions", integer, required)
      .addColumn("labelled", integer, required)
      .addColumn("revision", integer, required)
      .addColumn("body", bytes, required)
      .addPrimaryKeyConstraint("profiles_key", ["model_id", "tier", "segment", "start", "version"]),

    numbered("samples", "seq")
      .addColumn("version", "text", required)
      .addColumn("day", integer, required)
      .addColumn("time", integer, required)
      .addColumn("hash", integer, required)
      .addColumn("stratum", integer, required)
      .addColumn("id", "text")
      .addColumn("label", "text")
      .addColumn("body", bytes, required),
    // It covers the query that trims a day's sample.
    schema
      .createIndex("samples_by_day")
      .on("samples")
      .columns(["model_id", "version", "day", "time", "hash", "stratum"]),
    schema.createIndex("samples_by_id").on("samples").columns(["id", "model_id"]),
    ofModel("sample_days")
      .addColumn("version", "text", required)
      .addColumn("day", integer, required)
      .addColumn("day_limits", "text", required)
      .addColumn("hour_limits", "text")
      .addColumn("kept", integer, required)
      .addColumn("added", integer, required)
      .addPrimaryKeyConstraint("sample_days_key", ["model_id", "version", "day"]),

    numbered("reference_sets", "id")
      .addColumn("version", "text", required)
      .addColumn("dataset", "text")
      .addColumn("imported_at", integer, required)
      .addColumn("revision", integer, required)
      .addColumn("summary", bytes)
      .addColumn("profiles", bytes, required)
      .addUniqueConstraint("reference_sets_key", ["model_id", "version"]),
  ];
  for (const statement of statements) await statement.execute();
}
