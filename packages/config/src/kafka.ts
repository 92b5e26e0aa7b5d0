import { z } from "zod";
import { topic } from "./source.ts";
import { httpUrl, text } from "./values.ts";

export const broker = z
  .string()
  .regex(/^[^\s,/]+:\d{1,5}$/, { error: "expected host:port", abort: true })
  .refine((address) => Number(address.split(":").at(-1)) <= 65_535, "expected a port up to 65535");

export const kafka = z.strictObject({
  brokers: z.array(broker).min(1).optional(),
  topics: z.array(topic).min(1).optional(),
  group: text.optional(),
  schemaRegistry: httpUrl.optional(),
});
