import { DAY, HOUR, MINUTE } from "@rocwatch/api";

const YEAR = 365.25 * DAY;

const number = (options: Intl.NumberFormatOptions) => {
  const format = new Intl.NumberFormat("en", options);
  return (value: number): string => format.format(value).replace(/^-/, "−");
};
const compact = number({ notation: "compact", minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
const threeDigits = number({ minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
const plain = number({ maximumSignificantDigits: 12 });
const short = number({ notation: "compact", maximumSignificantDigits: 12 });
const scientific = number({ notation: "scientific", maximumSignificantDigits: 3 });

export const formatScore = number({ minimumFractionDigits: 3, maximumFractionDigits: 3, signDisplay: "negative" });
export const formatShare = number({ style: "percent", minimumFractionDigits: 1, maximumFractionDigits: 1 });
export const formatExact = number({ maximumFractionDigits: 2 });
/** Every digit, as the last one may be what decides a prediction. */
export const formatThreshold = (score: number): string => String(score).replace(/^-/, "−").replace("e", "E");

const MAX_DIGITS = 17;

/**
 * To four digits, or as many more as tell it from each of the `others` and from 1.
 * @example formatAmong(0.99999123, [0.99999456]) // "0.999991"
 */
export function formatAmong(score: number, others: number[]): string {
  const rivals = [1, ...others].filter((other) => other !== score);
  let digits = 4;
  const isAlike = (other: number): boolean => other.toPrecision(digits) === score.toPrecision(digits);
  while (digits < MAX_DIGITS && rivals.some(isAlike)) digits++;
  return formatThreshold(Number(score.toPrecision(digits)));
}

export const formatRoundShare = number({ style: "percent", maximumFractionDigits: 1 });
export const formatP = (p: number): string => (p < 0.001 ? "p < 0.001" : `p = ${formatScore(p)}`);

/** For an axis, whose ticks are round already. */
export function formatTick(value: number): string {
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e15)) return scientific(value);
  return size < 10_000 ? plain(value) : short(value).replace("K", "k");
}

export function formatCount(count: number): string {
  return count < 10_000 ? formatExact(count) : compact(count).replace("K", "k");
}

/** In the units of a regression model's labels, whatever their size. */
export function formatAmount(amount: number): string {
  const size = Math.abs(amount);
  if (size === 0) return "0";
  if (size < 1e-4 || size >= 1e15) return scientific(amount);
  return size < 10_000 ? threeDigits(amount) : compact(amount).replace("K", "k");
}

/**
 * With the decimals that three digits of `gap` take, so that two amounts that far apart can be told apart.
 * @example formatToShow(101_565.04, 65) // "101,565.0"
 */
export function formatToShow(amount: number, gap: number): string {
  const decimals = Math.max(2 - Math.floor(Math.log10(Math.abs(gap))), 0);
  if (decimals > 9 || Math.abs(amount) >= 1e15) return formatThreshold(amount);
  return number({ minimumFractionDigits: decimals, maximumFractionDigits: decimals })(amount);
}

const date = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat("en-GB", { timeZone: "UTC", ...options }).format;
export const formatClock = date({ hour: "2-digit", minute: "2-digit" });
export const formatDay = date({ day: "numeric", month: "short" });
export const formatMonth = date({ month: "short", year: "numeric" });

/** In UTC, with the year only when it is not the present one. */
export function formatTime(time: number, now = Date.now()): string {
  const year = new Date(time).getUTCFullYear();
  return `${formatDay(time)}${year === new Date(now).getUTCFullYear() ? "" : ` ${year}`}, ${formatClock(time)}`;
}

export const formatInstant = (iso: string): string => formatTime(Date.parse(iso));

export function formatAge(ms: number): string {
  if (ms < 5000) return "just now";
  if (ms < MINUTE) return `${Math.floor(ms / 1000)} s ago`;
  if (ms < HOUR) return `${Math.floor(ms / MINUTE)} min ago`;
  if (ms < 2 * DAY) return `${Math.floor(ms / HOUR)} h ago`;
  return ms < 2 * YEAR ? `${Math.floor(ms / DAY)} days ago` : `${Math.floor(ms / YEAR)} years ago`;
}

/** Rounded up, as the delays that it shows are upper bounds. */
export function formatDelay(seconds: number): string {
  const ms = 1000 * seconds;
  if (ms < 2 * MINUTE) return `${seconds} s`;
  if (ms < 2 * HOUR) return `${Math.ceil(ms / MINUTE)} min`;
  return ms < 2 * DAY ? `${Math.ceil(ms / HOUR)} h` : `${Math.ceil(ms / DAY)} days`;
}
