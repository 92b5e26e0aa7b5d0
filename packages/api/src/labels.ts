import { z } from "zod";
import { instant } from "./quality.ts";

export const labelsQuery = z.object({ model: z.string("is required, once") });

export const labelsResponse = z.object({
  /** The share of all predictions that were sent a label. */
  coverage: z.number(),
  /** Ids that have a label and no prediction. */
  unmatched: z.number(),
  /** From a prediction to its label, rounded up by as much as 19%. Null without labels. */
  delaySeconds: z.object({ p50: z.number(), p90: z.number(), p99: z.number() }).nullable(),
  within: z.string().nullable(),
  otherwise: z.enum(["negative", "prediction"]).nullable(),
  settledUntil: instant.nullable(),
  /** For a model whose labels are slow and that has no `within`. */
  suggestedWithin: z.string().nullable(),
});
export type LabelsResponse = z.infer<typeof labelsResponse>;
