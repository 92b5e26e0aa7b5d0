import type { Connection } from "../../dialect.ts";

/** Gives each bucket a revision. Existing buckets start at 0, so no row has to be rewritten. */
export async function bucketRevisions({ db, dialect }: Connection): Promise<void> {
  await db.schema
    .alterTable("summaries")
    .addColumn("revision", dialect.integer, (column) => column.notNull().defaultTo(0))
    .execute();
}
