import { z } from "zod";
import { channels } from "./channels.ts";
import { kafka } from "./kafka.ts";
import { modelSettings } from "./model-settings.ts";
import { source } from "./source.ts";
import { tokens } from "./tokens.ts";
import { text, webhook } from "./values.ts";

export const port = z.int().min(0).max(65_535);

export const config = z.strictObject({
  port: port.optional(),
  host: text.optional(),
  /** Where users open the dashboard, for the links in alerts and for the Host and Origin checks. */
  publicUrl: webhook.optional(),
  tokens: tokens.optional(),
  store: text.optional(),
  webhook: webhook.optional(),
  channels: channels.optional(),
  kafka: kafka.optional(),
  sources: z.array(source).optional(),
  models: z
    .record(
      text,
      modelSettings.nullable().transform((settings) => settings ?? {}),
    )
    .optional(),
});
export type Config = z.infer<typeof config>;
