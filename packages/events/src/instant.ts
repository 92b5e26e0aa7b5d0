import { utc } from "@date-fns/utc";
import { parseISO } from "date-fns";
import { readNumber } from "./words.ts";

// parseISO alone reads a bare century as a date, and a zone that it does not know as UTC.
const ISO_8601 = /^\d{4}-?\d\d-?\d\d([T ]\d\d(:?\d\d(:?\d\d([.,]\d+)?)?)?(Z|[+-]\d\d(:?\d\d)?)?)?$/;

/** The ranges of the four units do not overlap for any date from 1974 to 5138. */
function fromEpoch(count: number): number {
  if (count < 1e11) return Math.floor(Math.round(count * 1e6) / 1e3);
  if (count < 1e14) return Math.floor(count);
  // A double holds nanoseconds only to about 256, so go by way of the nearest microsecond.
  return Math.floor((count < 1e17 ? count : Math.round(count / 1e3)) / 1e3);
}

/** Epoch milliseconds from ISO 8601 (UTC without a zone) or from epoch seconds, milli-, micro- or nanoseconds. */
export function readInstant(time: string | number): number | undefined {
  const count = readNumber(time);
  if (count !== undefined) return fromEpoch(count);
  const text = String(time).trim().toUpperCase();
  const instant = ISO_8601.test(text) ? parseISO(text, { in: utc }).getTime() : Number.NaN;
  return Number.isNaN(instant) ? undefined : instant;
}
