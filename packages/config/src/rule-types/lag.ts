import { z } from "zod";
import { duration } from "../values.ts";
import { common, minutes } from "./fields.ts";
import type { RuleSchema } from "./rule-schema.ts";

export const lag = {
  schema: z.strictObject({ type: z.literal("lag"), ...common, max: minutes.optional(), for: duration.optional() }),
} satisfies RuleSchema;
