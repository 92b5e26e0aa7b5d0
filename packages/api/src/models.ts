import { TASKS } from "@rocwatch/metrics/internal";
import { z } from "zod";
import { instant, metricValue } from "./quality.ts";
import { HOUR } from "./text/time.ts";

const totals = {
  predictions: z.number(),
  labelled: z.number(),
  firstPredictionAt: instant,
  lastPredictionAt: instant,
};

const baseline = z.object({ from: instant, to: instant, value: z.number(), limit: z.number(), complete: z.boolean() });
/** The baseline that the drop rule compares a version with. `limit` is the smallest change that fires it. */
export type BaselineInfo = z.infer<typeof baseline>;

/**
 * The period that changes are measured from. A baseline that is still growing is cut at the hour, to keep it stable.
 */
export function baselinePeriod(info: BaselineInfo | null | undefined): { from: number; to: number } | undefined {
  if (!info) return undefined;
  const [from, end] = [Date.parse(info.from), Date.parse(info.to)];
  const to = info.complete ? end : Math.floor(end / HOUR) * HOUR;
  return to > from ? { from, to } : undefined;
}

const version = z.object({ version: z.string(), shadow: z.boolean(), ...totals, baseline: baseline.nullable() });
export type VersionInfo = z.infer<typeof version>;

const model = z.object({
  model: z.string(),
  task: z.enum(TASKS),
  status: z.enum(["firing", "stale", "unlabelled", "learning", "ok"]),
  /** False when predictions have stopped coming, or the newest were imported. */
  isLive: z.boolean(),
  /** Names, oldest first. */
  versions: z.array(z.string()),
  versionDetails: z.array(version),
  ...totals,
  /** How many features it has. */
  features: z.number().optional(),
  /** Ids that have a label and no prediction. */
  unmatchedLabels: z.number(),
  /** There when `labels.within` is set. */
  settledUntil: instant.nullable().optional(),
  /** The oldest times for which minute and hour buckets are kept. Day buckets never expire. */
  detail: z.object({ minutesFrom: instant, hoursFrom: instant }),
  /** The task's main metric over the latest 24 hours that have labels, for the version that matters most now. */
  headline: z.object({
    version: z.string(),
    metric: z.string(),
    from: instant,
    to: instant,
    current: metricValue,
    /** Whether `current` rests on enough labels to judge by. */
    isEnough: z.boolean(),
    /** The same metric over the period of the version's baseline. */
    baseline: z.object({ metric: metricValue, isEnough: z.boolean() }).nullable(),
    predictions: z.number(),
    labelled: z.number(),
    coverage: z.number().nullable(),
    hourly: z.array(z.number().nullable()),
  }),
});
export type ModelInfo = z.infer<typeof model>;

export const modelsResponse = z.object({ models: z.array(model) });
export const modelsQuery = z.object({ model: z.string().optional() });
