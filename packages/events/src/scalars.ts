/** A label or a decision as it was sent. Its meaning depends on the model's task. */
export type RawScalar = string | number | boolean;

const YES_NO = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

/** A finite number, bare or written as decimal text. */
export function readNumber(value: RawScalar): number | undefined {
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
