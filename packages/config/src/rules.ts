import { TASKS } from "@rocwatch/metrics/internal";
import { z } from "zod";
import { DROP_METRICS, ruleError } from "./rule-error.ts";
import { duration, text } from "./values.ts";

const MAX_RULES = 100;
const MINUTE = 60_000;

export const severity = z.enum(["info", "warning", "error", "critical"]);

const word = z.union([text, z.int().transform(String)], "expected a name; put one such as 1.10 in quotes");
const oneOrMore = z
  .union([word, z.array(word)], "expected a name, or a list of them; put one such as 1.10 in quotes")
  .transform((names) => [names].flat());
const instant = z
  .union([z.iso.date(), z.iso.datetime({ offset: true })], "expected an ISO 8601 date, or a time with its zone")
  .transform(Date.parse);
const minutes = duration.refine(
  (ms) => ms >= MINUTE && ms % MINUTE === 0 && ms <= 90 * 1440 * MINUTE,
  "expected whole minutes, from 1m to 90d",
);

const routing = { severity: severity.optional(), notify: oneOrMore.optional() };
const common = { name: text.max(200).optional(), ...routing };
const subject = {
  version: oneOrMore.optional(),
  pooled: z.boolean().optional(),
  segment: z
    .string()
    .regex(/^[^:]+:./s, "expected name:value")
    .optional(),
  /** A segment's name, or `class`. */
  per: text.optional(),
};
const baseline = z
  .strictObject({ version: word.optional(), from: instant.optional(), to: instant.optional() })
  .refine(
    ({ version, from, to }) => ((from ?? to) === undefined ? version !== undefined : Number(from) < Number(to)),
    "expected a version, or from and a later to, or all three",
  );
const dropTest = {
  minDrop: z.number().positive().max(100).optional(),
  baseline: baseline.optional(),
  provisional: z.boolean().optional(),
};

const rule = z
  .discriminatedUnion("type", [
    z.strictObject({
      type: z.literal("drop"),
      ...common,
      ...subject,
      ...dropTest,
      metric: z.enum([...new Set(Object.values(DROP_METRICS).flat())]).optional(),
    }),
    z.strictObject({
      type: z.literal("limit"),
      ...common,
      ...subject,
      metric: text,
      min: z.number().optional(),
      max: z.number().optional(),
      window: minutes.optional(),
      minLabels: z.int().min(0).optional(),
      for: duration.optional(),
      provisional: z.boolean().optional(),
    }),
    z.strictObject({
      type: z.literal("drift"),
      ...common,
      ...subject,
      max: z.number().positive().optional(),
      window: minutes.optional(),
      minPredictions: z.int().min(1).optional(),
      for: duration.optional(),
      baseline: baseline.optional(),
    }),
    z.strictObject({
      type: z.literal("silence"),
      ...common,
      of: z.enum(["predictions", "labels"]).optional(),
      for: duration.refine((ms) => ms > 0, "expected a duration above 0").optional(),
    }),
    z.strictObject({ type: z.literal("lag"), ...common, max: minutes.optional(), for: duration.optional() }),
  ])
  .superRefine((one, context) => {
    const fault = (message: string): void => context.addIssue({ code: "custom", message });
    if (one.type === "limit" && (one.min ?? one.max) === undefined) fault("needs min, max or both");
    if (one.type === "limit" && Number(one.min) > Number(one.max)) fault("min must not be above max");
    if ("segment" in one && one.segment && one.per && one.per !== "class")
      fault("can have a segment, or run per segment, but not both");
    if (TASKS.every((task) => ruleError(task, one))) fault(ruleError(undefined, one) ?? "");
  });
export type Rule = z.infer<typeof rule>;

export const rules = z.array(rule).max(MAX_RULES);

export const defaultRule = z.union(
  [z.boolean(), z.strictObject({ ...dropTest, ...routing })],
  "expected false, or any of minDrop, baseline, provisional, severity and notify",
);
