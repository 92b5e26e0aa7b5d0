import type { Connection } from "../../dialect.ts";

/** Gives each bucket and version a revision. Existing rows start at 0, so none has to be rewritten. */
export async function bucketRevisions({ db, dialect }: Connection): Promise<void> {
  for (const table of ["summaries", "versions"]) {
    await db.schema
      .alterTable(table)
      .addColumn("revision", dialect.integer, (column) => column.notNull().defaultTo(0))
      .execute();
  }
}
