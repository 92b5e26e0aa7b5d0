import { z } from "zod";
import { featureNames } from "../features.ts";
import { common, scope } from "./fields.ts";
import type { RuleSchema } from "./rule-schema.ts";

/** Features are not summarised by segment, so the rule takes no `segment` or `per`. */
export const features = {
  schema: z.strictObject({
    type: z.literal("features"),
    ...common,
    version: scope.version,
    pooled: scope.pooled,
    ignore: featureNames.optional(),
  }),
} satisfies RuleSchema;
