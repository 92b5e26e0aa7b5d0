import { type Logger, pino } from "pino";
import pretty from "pino-pretty";
import { UsageError } from "../errors.ts";

const STDERR = 2;
const LEVELS = ["debug", "info", "warn", "error"];

/** To standard error: JSON lines, or readable text when a person is watching. */
export function createLog(readable: boolean): Logger {
  const { ROCWATCH_LOG_LEVEL, NO_COLOR, TERM } = process.env;
  const level = ROCWATCH_LOG_LEVEL?.toLowerCase() || "info";
  if (!LEVELS.includes(level)) throw new UsageError(`ROCWATCH_LOG_LEVEL must be one of ${LEVELS.join(", ")}`);
  if (!readable) return pino({ level }, pino.destination({ dest: STDERR, sync: true }));
  // pino-pretty would decide on colour by standard output, which is not where this goes.
  const colorize = !NO_COLOR && TERM !== "dumb";
  const look = { colorize, singleLine: true, ignore: "pid,hostname", translateTime: "SYS:HH:MM:ss" };
  return pino({ level }, pretty({ destination: STDERR, sync: true, ...look }));
}
