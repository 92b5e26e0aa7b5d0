import { readDuration, readNumber } from "@rocwatch/events";
import { z } from "zod";
import { MINUTE, readTime } from "./text/time.ts";

export function textOf<T>(what: string, read: (text: string) => T | undefined) {
  return z.string().transform((text, context) => {
    const value = read(text);
    if (value === undefined)
      context.addIssue({ code: "custom", message: `must be ${what}, got ${JSON.stringify(text)}` });
    return value ?? z.NEVER;
  });
}

export const time = textOf("an ISO 8601 time, an epoch number, now or such as now-24h", (text) =>
  readTime(text, Date.now()),
);
export const duration = textOf("whole minutes, such as 5m, 1h or 7d", (text) => {
  const ms = readDuration(text);
  return ms && ms % MINUTE === 0 ? ms : undefined;
});
const model = z.string("is required, once");
const limit = z.coerce.number().int().min(1).max(1000);

export const rangeQuery = z.object({
  model,
  version: z.string().optional(),
  from: time.optional(),
  to: time.optional(),
  provisional: z.stringbool().optional(),
  segment: z
    .string()
    .regex(/^[^:]+:./s, "must be name:value")
    .optional(),
});
export type RangeQuery = z.output<typeof rangeQuery>;

const thresholdQuery = rangeQuery.extend({ threshold: textOf("a number", readNumber).optional() });

export const reportQuery = thresholdQuery.extend({
  /** Adds `isEnough`, and a confidence interval to every metric that has one. Ignored together with `threshold`. */
  intervals: z.stringbool().optional(),
});
export type ReportQuery = z.output<typeof reportQuery>;

export const seriesQuery = thresholdQuery.extend({
  metric: z.string().optional(),
  /** Makes the metric that of one class against the rest. */
  class: z.string().optional(),
  step: duration.optional(),
  window: duration.optional(),
});
export type SeriesQuery = z.output<typeof seriesQuery>;

export const curvesQuery = rangeQuery.extend({ maxPoints: z.coerce.number().int().min(10).optional() });
export type CurvesQuery = z.output<typeof curvesQuery>;

export const eventsQuery = z.object({
  backfill: z.stringbool().default(false),
  reference: z.stringbool().default(false),
  /** These three are only read with `reference`. */
  version: z.string().min(1).max(200).optional(),
  dataset: z.string().min(1).max(200).optional(),
  part: z.coerce.number().int().optional(),
});
export const alertsQuery = z.object({ model: model.optional(), limit: limit.default(1000) });
export const rejectsQuery = z.object({
  limit: limit.default(100),
  before: z.coerce.number().int().optional(),
  cause: z.string().optional(),
});
