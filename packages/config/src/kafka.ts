import { z } from "zod";
import { schemaRegistry } from "./schema-registry.ts";
import { topic } from "./source.ts";
import { text } from "./values.ts";

export const broker = z
  .string()
  .regex(/^[^\s,/]+:\d{1,5}$/, { error: "expected host:port", abort: true })
  .refine((address) => Number(address.split(":").at(-1)) <= 65_535, "expected a port up to 65535");

/** Each is PEM text, or the path of a file of it. */
const certificates = z
  .strictObject({ ca: text.optional(), cert: text.optional(), key: text.optional(), passphrase: text.optional() })
  .refine(({ cert, key }) => (cert === undefined) === (key === undefined), "expected both cert and key, or neither");

const sasl = z.strictObject({
  mechanism: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["plain", "scram-sha-256", "scram-sha-512"])),
  username: text,
  password: text,
});

export const kafka = z.strictObject({
  brokers: z.array(broker).min(1).optional(),
  topics: z.array(topic).min(1).optional(),
  group: text.optional(),
  tls: z.union([z.boolean(), certificates], "expected true, or some of ca, cert, key and passphrase").optional(),
  sasl: sasl.optional(),
  schemaRegistry: schemaRegistry.optional(),
});
