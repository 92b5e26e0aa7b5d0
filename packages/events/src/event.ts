import type { ClassScores } from "@rocwatch/metrics";
import { eventFields } from "./fields.ts";
import type { Word } from "./words.ts";

const EARLIEST = Date.UTC(1990, 0);
const MAX_AHEAD_MS = 3_600_000;

/** At least one of `score`, `value`, `scores` and `prediction` is set. Times are epoch milliseconds. */
export interface PredictionEvent {
  kind: "prediction";
  model: string;
  version: string;
  shadow: boolean;
  id: string | null;
  time: number;
  score: number | null;
  value: number | null;
  scores: ClassScores | null;
  prediction: Word | null;
  label: Word | null;
  weight: number;
  segments: readonly (readonly [name: string, value: string])[];
}

export interface LabelEvent {
  kind: "label";
  model: string;
  id: string;
  time: number;
  /** `null` says only that the truth is not known yet. */
  label: Word | null;
}

export interface Refusal {
  kind: "refused";
  reason: string;
  model?: string;
}

export interface Clock {
  now: number;
  /** For events without a `time`. Default: `now`. */
  defaultTime?: number;
}

export function refusal(reason: string, model?: string): Refusal {
  return { kind: "refused", reason, model };
}

/** Checks all that can be checked without knowing the model. Never throws. */
export function parseEvent(input: unknown, { now, defaultTime = now }: Clock): PredictionEvent | LabelEvent | Refusal {
  const { data, error } = eventFields.safeParse(input);
  if (error) {
    const reason = error.issues.map(({ path, message }) => [...path, message].join(" ")).join("; ");
    return refusal(reason, eventFields.shape.model.safeParse(Object(input).model).data);
  }

  const { model, id = null, score = null, value = null, prediction = null, label = null } = data;
  const time = data.time ?? defaultTime;
  if (time < EARLIEST) return refusal(`time must not be before 1990, got ${showTime(time)}`, model);
  if (time > now + MAX_AHEAD_MS) return refusal(`time must be at most an hour ahead, got ${showTime(time)}`, model);

  const scores = data.scores?.length ? data.scores : null;
  if (score !== null || value !== null || scores !== null || prediction !== null) {
    const [version, shadow, weight] = [data.version ?? "default", data.shadow ?? false, data.weight ?? 1];
    const segments = data.segments ?? [];
    return {
      kind: "prediction",
      model,
      version,
      shadow,
      id,
      time,
      score,
      value,
      scores,
      prediction,
      label,
      weight,
      segments,
    };
  }
  // An output that is there but null is a prediction gone wrong (JSON has no NaN), not a label that says nothing.
  const blankOutput = data.score === null || data.value === null || data.prediction === null;
  if (data.label === undefined || (label === null && blankOutput)) {
    return refusal("an event needs a score, value, scores or prediction, or else a label", model);
  }
  if (id === null) return refusal("a label without a score, value, scores or prediction needs an id", model);
  return { kind: "label", model, id, time, label };
}

function showTime(time: number): string {
  return new Date(time).toJSON() ?? String(time);
}
