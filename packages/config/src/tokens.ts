import { z } from "zod";

/** Long enough not to be guessed, and valid both in an HTTP header and in a comma-separated list. */
export const token = z
  .string("expected a token as text")
  .regex(/^[!-+\--~]{16,512}$/, "expected a token of 16 to 512 ASCII characters, with no space or comma");

/** A role may have several tokens, so that one can be rotated without downtime. */
const oneOrMore = z
  .union([token, z.array(token).min(1)], "expected a token, or a list of them")
  .transform((written) => [written].flat())
  .optional();

export const tokens = z.strictObject({ ingest: oneOrMore, read: oneOrMore, admin: oneOrMore });
export type Tokens = z.infer<typeof tokens>;
export type Role = keyof Tokens;
export const ROLES = tokens.keyof().options;
