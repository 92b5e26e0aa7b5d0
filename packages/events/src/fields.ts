import { LIMITS } from "@rocwatch/metrics";
import { z } from "zod";
import { readInstant } from "./instant.ts";
import { quote } from "./quote.ts";
import { readBinaryWord, readNumber, type Word } from "./words.ts";

export const MAX_NAME_LENGTH = 200;
const MAX_ID_LENGTH = 512;

const scalars = [z.string(), z.number(), z.boolean()] as const;
const expected = (what: string, got: unknown): string => `must be ${what}, got ${quote(got)}`;

/** A scalar that `read` turns into a value, or refuses with `undefined`. */
function scalar<T>(what: string, read: (word: Word) => T | undefined) {
  return z
    .union(scalars, { error: (issue) => expected(what, issue.input) })
    .transform((word, context) => read(word) ?? refuse(context, expected(what, word)));
}

/** As `scalar`, but null and empty text mean that the field was left out. */
function optional<T>(what: string, read: (word: Word) => T | undefined) {
  return z
    .union([...scalars, z.null()], { error: (issue) => expected(what, issue.input) })
    .transform((word, context) => (isBlank(word) ? null : (read(word) ?? refuse(context, expected(what, word)))))
    .optional();
}

/** An object's entries, less the blank ones. `z.record` is not used because it drops a key named `__proto__`. */
function entries<T>(what: string, readName: (word: Word) => string | undefined, read: (word: Word) => T | undefined) {
  return z
    .unknown()
    .transform((object, context) => {
      if (isBlank(object)) return [];
      if (typeof object !== "object" || Array.isArray(object)) return refuse(context, expected(what, object));
      const found: [string, T][] = [];
      for (const [key, word] of Object.entries(object)) {
        if (isBlank(word)) continue;
        const [name, value] = [readName(key), typeof word === "object" ? undefined : read(word)];
        if (name === undefined || value === undefined) {
          return refuse(context, `must be ${what}, got ${quote(key)}: ${quote(word)}`);
        }
        found.push([name, value]);
      }
      return found;
    })
    .optional();
}

function refuse(context: z.RefinementCtx, message: string): never {
  context.addIssue({ code: "custom", message });
  return z.NEVER;
}

function isBlank(value: unknown): value is null | undefined | "" {
  return value == null || (typeof value === "string" && value.trim() === "");
}

/** Text that SQL and UTF-8 can both hold as it is. */
function readText(word: Word, longest: number): string | undefined {
  if (typeof word === "number" && Math.abs(word) > Number.MAX_SAFE_INTEGER) return undefined;
  const text = String(word);
  const fits = text.length <= longest || (text.length <= 2 * longest && [...text].length <= longest);
  return fits && !isBlank(text) && text.isWellFormed() && !text.includes("\0") ? text : undefined;
}

export const readName = (word: Word): string | undefined => readText(word, MAX_NAME_LENGTH);

function readId(word: Word): string | undefined {
  return typeof word === "string" || Number.isSafeInteger(word) ? readText(word, MAX_ID_LENGTH) : undefined;
}

function readWeight(word: Word): number | undefined {
  const weight = readNumber(word) ?? -1;
  return weight === 0 || (weight >= LIMITS.minWeight && weight <= LIMITS.maxWeight) ? weight : undefined;
}

const NAME = `text of 1 to ${MAX_NAME_LENGTH} characters`;
const word = optional(`${NAME}, a number or a boolean`, (value) =>
  typeof value === "string" ? readName(value) : value,
);
const number = optional("a finite number", readNumber);

/** The fields of an event, each on its own. Unknown ones are ignored. */
export const eventFields = z.object(
  {
    model: scalar(NAME, (value) => (typeof value === "boolean" ? undefined : readName(value))),
    version: optional(NAME, readName),
    shadow: optional("true or false", readBinaryWord),
    id: optional(`text of up to ${MAX_ID_LENGTH} characters or a safe integer (send larger ones as text)`, readId),
    time: optional("an ISO 8601 time or an epoch number", (value) =>
      typeof value === "boolean" ? undefined : readInstant(value),
    ),
    score: number,
    value: number,
    scores: entries("an object of class names and finite numbers", readName, readNumber),
    prediction: word,
    label: word,
    weight: optional(`0, or a number from ${LIMITS.minWeight} to ${LIMITS.maxWeight.toExponential()}`, readWeight),
    segments: entries(
      `an object of names without a colon and values, each ${NAME}`,
      (name) => (String(name).includes(":") ? undefined : readName(name)),
      readName,
    ),
  },
  { error: (issue) => `an event ${expected("a JSON object", issue.input)}` },
);
