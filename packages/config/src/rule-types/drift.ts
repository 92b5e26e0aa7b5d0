import { z } from "zod";
import { duration } from "../values.ts";
import { baseline, common, minutes, scope } from "./fields.ts";
import type { RuleSchema } from "./rule-schema.ts";

export const drift = {
  schema: z.strictObject({
    type: z.literal("drift"),
    ...common,
    ...scope,
    max: z.number().positive().optional(),
    window: minutes.optional(),
    minPredictions: z.int().min(1).optional(),
    for: duration.optional(),
    baseline: baseline.optional(),
  }),
  taskError: (_task, { per }) => (per === "class" ? "a drift rule cannot run per class" : undefined),
} satisfies RuleSchema;
