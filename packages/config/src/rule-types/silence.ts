import { z } from "zod";
import { duration } from "../values.ts";
import { common } from "./fields.ts";
import type { RuleSchema } from "./rule-schema.ts";

export const silence = {
  schema: z.strictObject({
    type: z.literal("silence"),
    ...common,
    of: z.enum(["predictions", "labels"]).optional(),
    for: duration.refine((ms) => ms > 0, "expected a duration above 0").optional(),
  }),
} satisfies RuleSchema;
