import { z } from "zod";
import { metricValue, note, range } from "./quality.ts";
import { rangeQuery } from "./queries.ts";

export const segmentsQuery = rangeQuery.omit({ segment: true }).extend({
  metric: z.string().optional(),
  /** Makes the metric that of one class against the rest. */
  class: z.string().optional(),
  /** Only the segments of this name. */
  name: z.string().optional(),
});
export type SegmentsQuery = z.output<typeof segmentsQuery>;

export const segmentsResponse = z.object({
  ...range,
  metric: z.string(),
  /** Worst first, by the better end of the interval. Those without `isEnough` labels come last. */
  segments: z.array(
    z.object({
      segment: z.string(),
      metric: metricValue,
      predictions: z.number(),
      labelled: z.number(),
      isEnough: z.boolean(),
    }),
  ),
  /** How many were past the limit, and not looked at. */
  omitted: z.number(),
});
export type SegmentsResponse = z.infer<typeof segmentsResponse>;

/** Every name, and as many segments as one query looks at. */
export const segmentValuesResponse = z.object({
  names: z.array(z.string()),
  segments: z.array(z.string()),
  notes: z.array(note),
  omitted: z.number(),
});
