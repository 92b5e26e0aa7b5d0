import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createDatabase } from "@rocwatch/local-postgres";
import { onTestFinished } from "vitest";

/** Where a test may make a store: a file or, given the address of a PostgreSQL server, a new database on that. */
export async function scratchLocation(server = process.env.ROCWATCH_TEST_POSTGRES) {
  if (server) {
    const { url, drop } = await createDatabase(server);
    onTestFinished(drop);
    return url;
  }
  const folder = mkdtempSync(join(tmpdir(), "rocwatch-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "store.db");
}
