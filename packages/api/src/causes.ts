// Questions that lead from a change to its cause: segments, distributions and single predictions.
import { TASKS } from "@rocwatch/metrics/internal";
import { z } from "zod";
import { byName } from "./by-name.ts";
import { calibration, instant, metricValue, note, range } from "./quality.ts";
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

const column = z.array(z.number());
/** Weight at each of some ascending values, which are exact or else the lower edges of bins. */
const weighted = z.object({ at: column, weight: column, exact: z.boolean() });

export const distributionsResponse = z.object({
  ...range,
  /** Of a binary model. */
  scores: z
    .object({ at: column, positive: column, negative: column, unlabelled: column, exact: z.boolean() })
    .optional(),
  calibration: calibration.optional(),
  /** Of a regression model. A cell of `grid` is a square, given by its lower corner. */
  values: weighted.optional(),
  errors: weighted.optional(),
  grid: z.array(z.object({ value: z.number(), label: z.number(), size: z.number(), weight: z.number() })).optional(),
});
export type DistributionsResponse = z.infer<typeof distributionsResponse>;

/** A prediction with its label, in the shape of an event. Binary classes are 1 and 0. */
const joinedPrediction = z.object({
  id: z.string(),
  version: z.string(),
  time: instant,
  score: z.number().optional(),
  value: z.number().optional(),
  scores: byName(z.number()).optional(),
  prediction: z.union([z.string(), z.number()]).optional(),
  label: z.union([z.string(), z.number()]).nullable(),
  labelTime: instant.nullable(),
  weight: z.number(),
  segments: byName(z.string()),
});
export type JoinedPrediction = z.infer<typeof joinedPrediction>;

export const worstQuery = rangeQuery.extend({ limit: z.coerce.number().int().min(1).max(1000).default(20) });
export type WorstQuery = z.output<typeof worstQuery>;

export const worstResponse = z.object({
  ...range,
  /** The labelled predictions that were looked through, and whether that was all in the range that have an id. */
  searched: z.number(),
  complete: z.boolean(),
  /** `isImplied` marks a label that is only the model's `labels.otherwise`. */
  predictions: z.array(joinedPrediction.extend({ isImplied: z.boolean() })),
  /** Why some labelled predictions of the selection were not looked through. */
  notes: z.array(note),
});
export type WorstResponse = z.infer<typeof worstResponse>;

export const predictionsQuery = rangeQuery.omit({ provisional: true }).extend({
  after: z
    .string()
    .regex(/^\d{1,15}-\d{1,15}$/, "must be the `next` of the page before")
    .optional(),
});
export type PredictionsQuery = z.output<typeof predictionsQuery>;

export const predictionsResponse = z.object({
  task: z.enum(TASKS),
  /** All that the model has used, so that a table's columns are known from its first page. */
  classes: z.array(z.string()),
  segmentNames: z.array(z.string()),
  shadows: z.array(z.string()),
  predictions: z.array(joinedPrediction),
  /** For `after`. Null on the last page; one before that may be empty. */
  next: z.string().nullable(),
});
export type PredictionsResponse = z.infer<typeof predictionsResponse>;
