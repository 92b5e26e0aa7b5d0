// JSON Schema fragments for the values in an event. Patterns use only syntax that all common regex engines support.
import { LIMITS } from "@rocwatch/metrics/internal";

export type Shape = Record<string, unknown>;

export const BLANK = { type: ["null", "string"], pattern: "^\\s*$" };
export const BOOLEAN = { type: "boolean" };
export const NUMBER = { type: "number" };
export const SAFE_NUMBER = { ...NUMBER, minimum: -Number.MAX_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER };
export const SAFE_INTEGER = { ...SAFE_NUMBER, type: "integer" };
export const WEIGHTS = [{ const: 0 }, { ...NUMBER, minimum: LIMITS.minWeight, maximum: LIMITS.maxWeight }];

const padded = (pattern: string): Shape => ({ type: "string", pattern: `^\\s*(${pattern})\\s*$` });
const anyCase = (words: string): string => words.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

export const DECIMAL_TEXT = padded("[+-]?([0-9]+(\\.[0-9]*)?|\\.[0-9]+)([eE][+-]?[0-9]+)?");
export const DATE_TEXT = padded("[0-9]{4}-?[0-9]{2}-?[0-9]{2}([Tt ][0-9]{2}[0-9:., +ZUTCzutc-]*)?");
export const BINARY_WORDS = [BOOLEAN, { enum: [1, 0, -1] }, padded(anyCase("true|false|yes|no")), DECIMAL_TEXT];

export const text = (maxLength: number): Shape => ({ type: "string", maxLength, pattern: "^[^\\x00]*$" });

/** An entry that is blank is skipped, whatever its key. */
export function entries(values: Shape[], longestKey: number, forbidden = ""): Shape {
  return {
    type: "object",
    patternProperties: { [`^\\s*$|[\\x00${forbidden}]|^[\\s\\S]{${longestKey + 1}}`]: BLANK },
    additionalProperties: { anyOf: [...values, BLANK] },
  };
}
