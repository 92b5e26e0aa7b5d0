// The settings that several types of rule share.
import { z } from "zod";
import { duration, text } from "../values.ts";

const MINUTE = 60_000;

export const severity = z.enum(["info", "warning", "error", "critical"]);

const word = z.union([text, z.int().transform(String)], "expected a name; put one such as 1.10 in quotes");
const oneOrMore = z
  .union([word, z.array(word)], "expected a name, or a list of them; put one such as 1.10 in quotes")
  .transform((names) => [names].flat());
const instant = z
  .union([z.iso.date(), z.iso.datetime({ offset: true })], "expected an ISO 8601 date, or a time with its zone")
  .transform(Date.parse);
export const minutes = duration.refine(
  (ms) => ms >= MINUTE && ms % MINUTE === 0 && ms <= 90 * 1440 * MINUTE,
  "expected whole minutes, from 1m to 90d",
);

export const routing = { severity: severity.optional(), notify: oneOrMore.optional() };
export const common = { name: text.max(200).optional(), ...routing };
/** Which predictions a rule watches. */
export const scope = {
  version: oneOrMore.optional(),
  pooled: z.boolean().optional(),
  segment: z
    .string()
    .regex(/^[^:]+:./s, "expected name:value")
    .optional(),
  /** A segment's name, or `class`. */
  per: text.optional(),
};
export const baseline = z
  .strictObject({ version: word.optional(), from: instant.optional(), to: instant.optional() })
  .refine(
    ({ version, from, to }) => ((from ?? to) === undefined ? version !== undefined : Number(from) < Number(to)),
    "expected a version, or from and a later to, or all three",
  );
