import { quote, readInstant, readNumber } from "@rocwatch/events";
import { DateTime, Info, type TokenParser } from "luxon";
import { CellError, InputError } from "../input-error.ts";

const EXCEL = "excel";
const DAYS_FROM_EXCEL_TO_UNIX = 25_569;
const HAS_ZONE = /(:\d\d(\.\d+)? ?([+-]\d\d(:?\d\d)?)|z|utc)$/i;
/** A spreadsheet shows at most six digits of a long number, and saves what it shows. */
const ROUNDED_EPOCH = /^\d([.,]\d{1,5})?E\+\d{2,3}$/i;
const LONGEST_ROUNDED = "1.77236E+012".length;
/** Excel's format for a time with a fraction of a second, and what it shows in a narrow column. */
const DATE_LOST = /^(\d\d:\d\d[.,]\d|#{3,})$/;
const DAY_AND_MONTH = /^(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)(?!\d)/;

const DATES = [
  "yyyy/M/d",
  "yyyy-M-d",
  "yyyy.M.d",
  "d MMM yyyy",
  "d-MMM-yyyy",
  "d-MMM-yy",
  "d MMMM yyyy",
  "MMM d, yyyy",
  "MMMM d, yyyy",
  "MMM d yyyy",
];
const CLOCKS = [
  "",
  " H:mm",
  " H:mm:ss",
  " H:mm:ss.u",
  " h:mm a",
  " h:mm:ss a",
  ", H:mm:ss",
  ", h:mm:ss a",
  " H:mm:ssZZ",
  " H:mm:ss ZZ",
];
const STRFTIME: Record<string, string> = {
  Y: "yyyy",
  y: "yy",
  m: "MM",
  d: "dd",
  b: "MMM",
  B: "MMMM",
  H: "HH",
  I: "hh",
  M: "mm",
  S: "ss",
  f: "u",
  p: "a",
  z: "ZZZ",
};

/** Luxon's tokens, from strftime's or from the DD/MM/YYYY that people type. Leading zeros are optional between separators. */
function toTokens(format: string): string {
  const tokens = format.includes("%")
    ? format.replace(/%(.)|[a-z]+/gi, (text, code) => (code ? (STRFTIME[code] ?? text) : `'${text}'`))
    : format.replace(/[YD]/g, (letter) => letter.toLowerCase());
  return tokens.replace(/\b([dMHh])\1\b/g, "$1").replace(/\bm\b(?=[./-])|(?<=[./-])mm?\b|\bmm(?=[./-][dy])/g, "M");
}

/** How one file writes times. A day over 12 settles whether days come first. Until then, 01/02/2026 is rejected. */
export class TimeStyle {
  readonly #zone: string | undefined;
  readonly #format: string | undefined;
  readonly #parsers = new Map<string, TokenParser>();
  #lastFormat = "";
  #dayFirst: boolean | undefined;

  constructor(format?: string, zone?: string) {
    if (zone !== undefined && !Info.normalizeZone(zone).isValid) {
      throw new InputError(`--timezone must be such as Europe/Berlin or UTC+2, got ${quote(zone)}`);
    }
    this.#zone = zone;
    this.#format = format === undefined || format === EXCEL ? format : toTokens(format);
  }

  learn(cell: string): void {
    const [, first, , second] = DAY_AND_MONTH.exec(cell) ?? [];
    if (Number(first) > 12 !== Number(second) > 12) this.#dayFirst ??= Number(first) > 12;
  }

  /** With a small `e`, a number may be exact (from R) or rounded (from C's `%g`), and the text does not say which. */
  mayBeRounded(cell: string): boolean {
    return cell.length <= LONGEST_ROUNDED && ROUNDED_EPOCH.test(cell);
  }

  /** Returns the time in a form that `parseEvent` accepts. */
  read(cell: string): string | number {
    if (this.mayBeRounded(cell) ? cell.includes("E") : DATE_LOST.test(cell)) {
      throw new CellError(
        `time ${quote(cell)} was rounded by a spreadsheet: use the original file, or format the column in full before saving`,
      );
    }
    const count = readNumber(cell);
    if (count !== undefined && this.#format === EXCEL)
      return this.#local(Math.round((count - DAYS_FROM_EXCEL_TO_UNIX) * 86_400) * 1000);
    const typed = this.#format && this.#parse(cell, [this.#format]);
    if (typed) return typed;
    const compact = /^(19|20)\d{6}$/.test(cell) && this.#parse(cell, ["yyyyMMdd"]);
    if (compact) return compact;
    if (count !== undefined && count < 1e6) {
      throw new CellError(
        `time ${quote(cell)} is too small for an epoch: add --time-format excel for a spreadsheet's day numbers, or --map time= to leave the column out`,
      );
    }
    const instant = readInstant(cell);
    if (instant !== undefined) return count !== undefined || HAS_ZONE.test(cell) ? instant : this.#local(instant);

    const found = this.#format ? undefined : this.#parse(cell, this.#dateFormats(cell));
    if (found) return found;
    const advice = this.#format
      ? "does not fit --time-format"
      : 'cannot be read: describe it with --time-format, such as "%d/%m/%Y %H:%M"';
    throw new CellError(`time ${quote(cell)} ${advice}`);
  }

  /** Converts a wall-clock time in the zone to an instant. `wall` is that time read as if it were UTC. */
  #local(wall: number): number {
    if (!this.#zone) return wall;
    return DateTime.fromMillis(wall, { zone: "utc" }).setZone(this.#zone, { keepLocalTime: true }).toMillis();
  }

  #dateFormats(cell: string): string[] {
    const [, first, separator, second, year = ""] = DAY_AND_MONTH.exec(cell) ?? [];
    if (!separator) return DATES;
    this.learn(cell);
    const [dayFirst, monthFirst] = [
      ["d", "M"],
      ["M", "d"],
    ].map((order) => [...order, "y".repeat(year.length)].join(separator));
    if (this.#dayFirst === undefined && Number(first) !== Number(second)) {
      const [one, other] = [
        ["%d", "%m"],
        ["%m", "%d"],
      ].map((order) => [...order, year.length > 2 ? "%Y" : "%y"].join(separator));
      throw new CellError(
        `the day and month of time ${quote(cell)} could be swapped: add --time-format ${one} or --time-format ${other}`,
      );
    }
    return [(this.#dayFirst ? dayFirst : monthFirst) ?? ""];
  }

  /**
   * Parses with one of the `dates` formats, with or without a time of day. The last format that matched is tried first.
   */
  #parse(cell: string, dates: string[]): number | undefined {
    const options = { zone: this.#zone ?? "utc", locale: "en-US" };
    const formats = dates.flatMap((date) => CLOCKS.map((clock) => date + clock));
    for (const format of formats.includes(this.#lastFormat) ? [this.#lastFormat, ...formats] : formats) {
      try {
        const parser = this.#parsers.get(format) ?? DateTime.buildFormatParser(format, options);
        this.#parsers.set(format, parser);
        const time = DateTime.fromFormatParser(cell, parser, options);
        if (!time.isValid) continue;
        this.#lastFormat = format;
        return time.toMillis();
      } catch (cause) {
        throw new InputError(`--time-format cannot be used: ${Object(cause).message}`, { cause });
      }
    }
    return undefined;
  }
}
