import type { Connection } from "../../dialect.ts";

/** Which models a Kafka partition has been counted into, and whether its end is known. */
export async function partitionReaders({ db }: Connection): Promise<void> {
  await db.schema.alterTable("offsets").addColumn("models", "text").execute();
  await db.schema
    .alterTable("offsets")
    .addColumn("lag_unknown", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
}
