import { TASKS } from "@rocwatch/metrics/internal";
import { z } from "zod";

const text = z.string().min(1);

export const port = z.int().min(0).max(65_535);
export const broker = z
  .string()
  .regex(/^[^\s,/]+:\d{1,5}$/, { error: "expected host:port", abort: true })
  .refine((address) => Number(address.split(":").at(-1)) <= 65_535, "expected a port up to 65535");
export const topic = z.string().regex(/^[\w.-]{1,249}$/, "expected a topic name: letters, digits, dots, _ and -");
export const webhook = z
  .url({ protocol: /^https?$/, error: "expected an http or https URL", abort: true })
  .refine(
    (url) => !new URL(url).username && !new URL(url).password,
    "a user name or password in the URL is not supported",
  );

export const modelSettings = z.strictObject({
  task: z.string().toLowerCase().pipe(z.enum(TASKS)).optional(),
  positive: z.union([text, z.number(), z.boolean()], "expected a class name").optional(),
  threshold: z.union([z.number(), z.record(text, z.number())], "expected a number, or one for each version").optional(),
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
    })
    .optional(),
  models: z
    .record(
      text,
      modelSettings.nullable().transform((settings) => settings ?? {}),
    )
    .optional(),
});
export type Config = z.infer<typeof config>;
