import type { ClassScores, Summary } from "@rocwatch/metrics";

/** What a model answered: a score and its decision, a value, or class scores and the class decided. */
export type Output = readonly [number, boolean] | readonly [number, null] | readonly [ClassScores | null, string];

/** A prediction as it was counted. Later settings never change it. */
export interface Prediction {
  version: string;
  time: number;
  weight: number;
  /** Each is `name:value`. */
  segments: readonly string[];
  output: Output;
}

export type Truth = boolean | number | string;

/** A label as it was counted. `since` is when the id first got one, which gives the label delay, or null if that is not known. */
export interface CountedLabel {
  truth: Truth;
  since: number | null;
}

/** A prediction moves from one label to another. `before` is undefined when the prediction itself is new. */
export interface Change {
  prediction: Prediction;
  before: CountedLabel | null | undefined;
  after: CountedLabel | null;
}

function toSample({ time, weight, output: [output, decision] }: Prediction, counted: CountedLabel | null) {
  const label = counted ? counted.truth : null;
  const labelDelayMs = counted?.since == null ? undefined : counted.since - time;
  if (decision === null) return { value: output, label, weight, labelDelayMs };
  if (typeof decision === "boolean") return { score: output, decision, label, weight, labelDelayMs };
  return { scores: output, decision, label, weight, labelDelayMs };
}

export function applyChange(summary: Summary, { prediction, before, after }: Change): void {
  if (before !== undefined) summary.revert(toSample(prediction, before));
  summary.update(toSample(prediction, after));
}
