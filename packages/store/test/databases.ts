import { mustSkip } from "@rocwatch/local-kafka";
import { missingForPostgres, sharedPostgres, startPostgres } from "@rocwatch/local-postgres";
import { afterAll, beforeAll, describe } from "vitest";
import { scratchLocation } from "./scratch.ts";

export { startLink } from "@rocwatch/local-postgres";
export { scratchLocation };

function onServer(start, stop, suite) {
  describe.skipIf(mustSkip(missingForPostgres()))("on PostgreSQL", () => {
    let server: { url: string };
    beforeAll(async () => {
      server = await start();
    }, 120_000);
    afterAll(() => server && stop(server));
    suite({ scratch: () => scratchLocation(server.url), server: () => server });
  });
}

/** Runs a suite on the shared PostgreSQL server. `scratch` gives the address of a new database. */
export const onPostgres = (suite) => onServer(sharedPostgres, (server) => server.release(), suite);

/** The same on a server of its own, for tests that stop or reconfigure it. */
export const onPrivatePostgres = (suite) =>
  onServer(
    () => startPostgres({ fsync: "off" }),
    (server) => server.destroy(),
    suite,
  );

/** Runs a suite once on each kind of store. */
export function onBothDatabases(suite) {
  describe("on SQLite", () => suite({ scratch: () => scratchLocation("") }));
  onPostgres(suite);
}
