import { type Logger, pino } from "pino";
import pretty from "pino-pretty";

const STDERR = 2;

/** To standard error: JSON lines, or readable text when a person is watching. */
export function createLog(readable: boolean): Logger {
  const options = { destination: STDERR, sync: true, ignore: "pid,hostname", translateTime: "SYS:HH:MM:ss" };
  return pino(readable ? pretty(options) : pino.destination({ dest: STDERR, sync: true }));
}
