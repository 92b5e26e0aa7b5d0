// The question "may this candidate be promoted?", and its answer.
import { readNumber } from "@rocwatch/events";
import { z } from "zod";
import { instant, metricValue, note } from "./quality.ts";
import { rangeQuery, textOf } from "./queries.ts";

const version = z.string("is required, once").min(1, "must not be empty");

function readMargin(text: string): number | undefined {
  const margin = readNumber(text);
  return margin !== undefined && margin >= 0 ? margin : undefined;
}

export const gateQuery = rangeQuery.pick({ model: true, from: true, segment: true }).extend({
  candidate: version,
  /** Default: the busiest other live version. */
  control: version.optional(),
  metric: z.string().optional(),
  /** How far behind the candidate may be, in the metric's unit. Default: 0.01, or 5% of an error. */
  margin: textOf("a number that is not negative, such as 0.01", readMargin).optional(),
});
export type GateQuery = z.output<typeof gateQuery>;

/** Every key is always present, because a rollout tool treats a missing one as an error. */
export const gateResponse = z.object({
  decision: z.enum(["promote", "wait", "rollback"]),
  /** The candidate minus the control, with an interval that holds at all looks together. */
  difference: metricValue,
  /** The candidate's labels that were counted. */
  labelled: z.number(),
  message: z.string(),
  candidate: z.string(),
  control: z.string().nullable(),
  metric: z.string().nullable(),
  margin: z.number().nullable(),
  paired: z.boolean().nullable(),
  from: instant.nullable(),
  to: instant.nullable(),
  /** While waiting: about how many more labels a decision needs if the difference stays, and how long they will take. */
  moreLabels: z.number().nullable(),
  moreSeconds: z.number().nullable(),
  notes: z.array(note),
});
export type GateResponse = z.infer<typeof gateResponse>;
