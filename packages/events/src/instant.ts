import { readNumber } from "./scalars.ts";

// `Date.parse` alone would read a time without a zone as local, and guess at what is not ISO 8601.
const ISO_8601 =
  /^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)? ?(?:Z|UTC|([+-]\d\d)(?::?(\d\d))?)?)?$/i;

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
  const parts = ISO_8601.exec(String(time).trim());
  if (!parts) return undefined;
  const [
    ,
    year,
    month,
    day,
    hour = "00",
    minute = "00",
    second = "00",
    fraction = "0",
    ahead = "+00",
    aheadMinutes = "00",
  ] = parts;
  const instant = Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}.${fraction}${ahead}:${aheadMinutes}`);
  const isPastMonth = Number(day) > 28 && new Date(`${year}-${month}-${day}`).getUTCDate() !== Number(day);
  return Number.isNaN(instant) || isPastMonth ? undefined : instant;
}
