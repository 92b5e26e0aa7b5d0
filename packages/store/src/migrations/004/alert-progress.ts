import type { Connection } from "../../dialect.ts";

/** Which topics feed each model, so that its rules can wait for them, and what changes in an alert while it fires. */
export async function alertProgress({ db: { schema }, dialect: { integer } }: Connection): Promise<void> {
  await schema
    .createTable("model_topics")
    .addColumn("model_id", integer, (column) => column.notNull())
    .addColumn("topic", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("model_topics_key", ["model_id", "topic"])
    .execute();
  await schema.alterTable("offsets").addColumn("event_time", integer).execute();
  await schema.alterTable("alerts").addColumn("latest", "text").execute();
  await schema.alterTable("alerts").addColumn("silenced_until", integer).execute();
}
