import { ConfigError } from "@rocwatch/config";
import { MonitorError } from "@rocwatch/monitor";

/** Flags that make no sense together. */
export class UsageError extends Error {}

export const BAD_USAGE = 2;
const FAILURE = 1;

/** Ends the process with one line, and the exit code for its kind of fault. */
export function exitWith(error: unknown): never {
  const message = error instanceof Error ? error.message : String(error);
  process.stderr.write(`rocwatch: ${message.replace(/\s*\n\s*/g, " ").trim()}\n`);
  process.exit([UsageError, ConfigError, MonitorError].some((kind) => error instanceof kind) ? BAD_USAGE : FAILURE);
}
