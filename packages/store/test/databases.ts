import { mustSkip } from "@rocwatch/local-kafka";
import { type LocalPostgres, missingForPostgres, startPostgres } from "@rocwatch/local-postgres";
import { afterAll, beforeAll, describe } from "vitest";
import { scratchLocation } from "./scratch.ts";

export { startLink } from "@rocwatch/local-postgres";
export { scratchLocation };

/** Runs a suite on a PostgreSQL server of its own. `scratch` gives the address of a new database. */
export function onPostgres(suite) {
  describe.skipIf(mustSkip(missingForPostgres()))("on PostgreSQL", () => {
    let server: LocalPostgres;
    beforeAll(async () => {
      server = await startPostgres({ fsync: "off" });
    }, 120_000);
    afterAll(() => server?.destroy());
    suite({ scratch: () => scratchLocation(server.url), server: () => server });
  });
}

/** Runs a suite once on each kind of store. */
export function onBothDatabases(suite) {
  describe("on SQLite", () => suite({ scratch: () => scratchLocation("") }));
  onPostgres(suite);
}
