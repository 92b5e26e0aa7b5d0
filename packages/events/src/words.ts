/** A label or a decision as it was sent. Its meaning depends on the model's task. */
export type Word = string | number | boolean;

const DECIMAL = /^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i;
const YES_NO = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

/** A finite number, bare or written as decimal text. */
export function readNumber(word: Word): number | undefined {
  const number = typeof word === "string" && DECIMAL.test(word) ? Number(word) : word;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

/** 1/0, 1/-1, true/false or yes/no, in any case. */
export function readBinaryWord(word: Word): boolean | undefined {
  if (typeof word === "boolean") return word;
  const number = readNumber(word);
  if (number === undefined) return YES_NO.get(String(word).trim().toLowerCase());
  return number === 1 ? true : number === 0 || number === -1 ? false : undefined;
}
