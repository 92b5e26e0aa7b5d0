/** A label or a decision as it was sent. Its meaning depends on the model's task. */
export type RawScalar = string | number | boolean;

const YES_NO = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

/** This many digits, and the power of ten that they are divided by, are exact as doubles, so the quotient rounds once. */
const EXACT_DIGITS = 15;
const [MINUS, POINT, ZERO] = [45, 46, 48];

/** Text such as `-12.75`, which most cells of a file are, several times faster than by `Number`. NaN for other text. */
function readShortDecimal(text: string): number {
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  let digits = 0;
  // The divisor is 0 until the point is passed.
  let divisor = 0;
  for (let i = start; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= ZERO && code <= ZERO + 9) {
      digits = 10 * digits + (code - ZERO);
      divisor *= 10;
    } else if (code === POINT && divisor === 0 && i > start) divisor = 1;
    else return Number.NaN;
  }
  return text.length === start ? Number.NaN : (start === 1 ? -digits : digits) / (divisor || 1);
}

/** A finite number, bare or written as decimal text. */
export function readNumber(value: RawScalar): number | undefined {
  const short = typeof value === "string" && value.length <= EXACT_DIGITS ? readShortDecimal(value) : Number.NaN;
  if (!Number.isNaN(short)) return short;
  const number = typeof value === "boolean" ? Number.NaN : Number(value);
  if (!Number.isFinite(number)) return undefined;
  // `Number` also reads blanks as 0, and whole numbers written 0x, 0o or 0b.
  return typeof value === "string" && Number.isInteger(number) && /^\s*(0[xob]|$)/i.test(value) ? undefined : number;
}

/** 1/0, 1/-1, true/false or yes/no, in any case. */
export function readBinaryLabel(value: RawScalar): boolean | undefined {
  if (typeof value === "boolean") return value;
  const number = readNumber(value);
  if (number === undefined) return YES_NO.get(String(value).trim().toLowerCase());
  return number === 1 ? true : number === 0 || number === -1 ? false : undefined;
}
