import { z } from "zod";
import { duration, text } from "../values.ts";
import { common, minutes, scope } from "./fields.ts";
import { type RuleSchema, requireMetricThat } from "./rule-schema.ts";

export const limit = {
  schema: z
    .strictObject({
      type: z.literal("limit"),
      ...common,
      ...scope,
      metric: text,
      min: z.number().optional(),
      max: z.number().optional(),
      window: minutes.optional(),
      minLabels: z.int().min(0).optional(),
      for: duration.optional(),
      provisional: z.boolean().optional(),
    })
    .refine(({ min, max }) => (min ?? max) !== undefined, "needs min, max or both")
    .refine(({ min, max }) => !(Number(min) > Number(max)), "min must not be above max"),
  taskError: requireMetricThat(() => true),
} satisfies RuleSchema;
