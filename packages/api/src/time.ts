import { readInstant } from "@rocwatch/events";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS: Record<string, number> = { s: 1000, m: MINUTE, h: HOUR, d: DAY, w: 7 * DAY };
const LATEST = Date.UTC(9999, 0);

/** Milliseconds from text such as `90m`, `6h`, `7d` or `2w`. */
export function readDuration(text: string): number | undefined {
  const [, count, unit = ""] = /^(\d{1,5})([smhdw])$/.exec(text) ?? [];
  const size = UNITS[unit];
  return size && Number(count) * size;
}

/** The shortest way to write a whole number of minutes. */
export function writeDuration(ms: number): string {
  if (ms % DAY === 0) return `${ms / DAY}d`;
  return ms % HOUR === 0 ? `${ms / HOUR}h` : `${ms / MINUTE}m`;
}

/** Epoch milliseconds from `now`, `now-24h`, or any time that an event may carry. */
export function readTime(text: string, now: number): number | undefined {
  if (text === "now") return now;
  const back = text.startsWith("now-") ? readDuration(text.slice(4)) : undefined;
  const time = back === undefined ? readInstant(text) : now - back;
  return time !== undefined && Math.abs(time) <= LATEST ? time : undefined;
}

export function writeTime(time: number): string {
  return new Date(time).toISOString();
}
