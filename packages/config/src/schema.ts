import { readDuration } from "@rocwatch/events";
import { TASKS } from "@rocwatch/metrics/internal";
import { z } from "zod";
import { source, topic } from "./source.ts";

const text = z.string().min(1);

export const port = z.int().min(0).max(65_535);
export const broker = z
  .string()
  .regex(/^[^\s,/]+:\d{1,5}$/, { error: "expected host:port", abort: true })
  .refine((address) => Number(address.split(":").at(-1)) <= 65_535, "expected a port up to 65535");
export const webhook = z
  .url({ protocol: /^https?$/, error: "expected an http or https URL", abort: true })
  .refine(
    (url) => !new URL(url).username && !new URL(url).password,
    "a user name or password in the URL is not supported",
  );

const duration = z.string("expected a duration, such as 45d").transform((written, context) => {
  const ms = readDuration(written);
  if (ms === undefined)
    context.addIssue({ code: "custom", message: "expected a duration, such as 90s, 10m, 2h or 45d" });
  return ms ?? z.NEVER;
});

export const registry = z.url({ protocol: /^https?$/, error: "expected an http or https URL" });

export const modelSettings = z.strictObject({
  task: z.string().toLowerCase().pipe(z.enum(TASKS)).optional(),
  positive: z.union([text, z.number(), z.boolean()], "expected a class name").optional(),
  threshold: z.union([z.number(), z.record(text, z.number())], "expected a number, or one for each version").optional(),
  classWeights: z.record(text, z.number().min(1e-9).max(1e9)).optional(),
  /** `within` is in milliseconds once it is read. */
  labels: z
    .strictObject({ within: duration.optional(), otherwise: z.enum(["negative", "prediction"]).optional() })
    .optional(),
  defaultRule: z
    .union([z.boolean(), z.strictObject({ provisional: z.boolean() })], "expected false, or { provisional: true }")
    .optional(),
  maxSegmentValues: z.int().min(1).max(100_000).optional(),
});
export type ModelSettings = z.infer<typeof modelSettings>;

export const config = z.strictObject({
  port: port.optional(),
  host: text.optional(),
  store: text.optional(),
  webhook: webhook.optional(),
  kafka: z
    .strictObject({
      brokers: z.array(broker).min(1).optional(),
      topics: z.array(topic).min(1).optional(),
      group: text.optional(),
      schemaRegistry: registry.optional(),
    })
    .optional(),
  sources: z.array(source).optional(),
  models: z
    .record(
      text,
      modelSettings.nullable().transform((settings) => settings ?? {}),
    )
    .optional(),
});
export type Config = z.infer<typeof config>;
