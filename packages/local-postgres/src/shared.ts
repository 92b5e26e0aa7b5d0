import { startPostgres } from "./server.ts";

/**
 * The server that `npm test` starts for the whole run or, for a file that is run alone, a new one.
 * Each test needs a database of its own. Call `release` at the end.
 */
export async function sharedPostgres(): Promise<{ url: string; release(): Promise<void> }> {
  const url = process.env.ROCWATCH_TEST_SHARED_POSTGRES;
  if (url) return { url, release: async () => {} };
  const server = await startPostgres({ fsync: "off", full_page_writes: "off" });
  return { url: server.url, release: server.destroy };
}
