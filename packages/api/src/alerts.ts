import { z } from "zod";
import { instant } from "./quality.ts";

/** Times are on the predictions' clock. */
const alert = z.object({
  id: z.string(),
  model: z.string(),
  version: z.string(),
  rule: z.string(),
  metric: z.string(),
  state: z.enum(["firing", "resolved"]),
  firedAt: instant,
  resolvedAt: instant.nullable(),
  onset: instant,
  /** The metric from `onset` to `firedAt`, over `labelled` events, and what it was held against. */
  value: z.number(),
  labelled: z.number(),
  baseline: z.number(),
  message: z.string(),
  /** Why a notice about this alert has not been delivered. */
  deliveryError: z.string().optional(),
});
export type Alert = z.infer<typeof alert>;

export const alertsAnswer = z.object({ alerts: z.array(alert) });

export interface WebhookBody {
  type: "alert.firing" | "alert.resolved";
  data: Alert;
}
