import { startBroker } from "./broker.ts";
import { type BrokerConnection, connectTo } from "./connection.ts";

/**
 * The broker that `npm test` starts for the whole run or, for a file that is run alone, a new one.
 * Each test needs topic and group names of its own. Call `release` at the end.
 */
export async function sharedBroker({
  isSecured = false,
} = {}): Promise<BrokerConnection & { release(): Promise<void> }> {
  const details = process.env.ROCWATCH_TEST_SHARED_KAFKA;
  if (details) return { ...connectTo(JSON.parse(details)), release: async () => {} };
  const broker = await startBroker(undefined, { isSecured });
  return { ...broker, release: broker.destroy };
}
