// What the store keeps for one id of one model.
import type { Origin, RawScalar } from "@rocwatch/events";
import type { Prediction } from "../change.ts";
import { type PredictionTuple, packPrediction, unpackPrediction } from "../change-codec.ts";
import type { Label } from "../tasks/task-module.ts";
import type { JoinedLabel } from "./join.ts";

/** Older ones are dropped. They could only have counted if all of these newer corrections proved invalid. */
const MAX_EARLY_LABELS = 8;

/** A label that came before any prediction, and is parsed when one comes. Its keys are part of the store format. */
export interface EarlyLabel {
  /** The label as it was sent. */
  word: RawScalar;
  time: number;
  origin: Origin;
  /** Set when `time` says nothing of how long the label took. */
  isUndated?: true;
}

export interface JoinRow {
  /** One per version. Only ever appended to. */
  predictions: Prediction[];
  /** Replaced, never changed in place. */
  label: JoinedLabel | null;
  early: EarlyLabel[];
  /** Features that came before any prediction, with their categories hashed. They go when one comes. */
  waitingFeatures?: string | undefined;
  /** The indexes of the predictions whose features have been counted. */
  withFeatures?: number[] | undefined;
}

export const emptyRow = (): JoinRow => ({
  predictions: [],
  label: null,
  early: [],
  waitingFeatures: undefined,
  withFeatures: undefined,
});

/** False when the row had this label already. */
export function keepEarlyLabel(row: JoinRow, label: EarlyLabel): boolean {
  const same = row.early.find(({ word }) => word === label.word);
  if (same && same.time > label.time) return false;
  const others = row.early.filter((other) => other !== same);
  row.early = [...others, label].sort((a, b) => a.time - b.time).slice(-MAX_EARLY_LABELS);
  return !same;
}

/** Part of the store format. */
type RowTuple = [
  predictions: PredictionTuple[],
  label: [Label, since: number | null, time: number] | null,
  ...rest: (EarlyLabel | NonNullable<JoinRow["waitingFeatures" | "withFeatures"]>)[],
];

export function encodeRow({ predictions, label, early, waitingFeatures, withFeatures }: JoinRow): string {
  const tuple: RowTuple = [predictions.map(packPrediction), label && [label.value, label.since, label.time], ...early];
  const features = waitingFeatures ?? withFeatures;
  if (features !== undefined) tuple.push(features);
  return JSON.stringify(tuple);
}

export function decodeRow(body: string): JoinRow {
  const [predictions, label, ...rest]: RowTuple = JSON.parse(body);
  const last = rest.at(-1);
  const features = typeof last === "string" || Array.isArray(last) ? rest.pop() : undefined;
  return {
    predictions: predictions.map(unpackPrediction),
    label: label && { value: label[0], since: label[1], time: label[2] },
    early: rest as EarlyLabel[],
    waitingFeatures: typeof features === "string" ? features : undefined,
    withFeatures: Array.isArray(features) ? features : undefined,
  };
}

/** Tells without decoding the row: only waiting features are written as a string, and they come last. */
export const hasWaitingFeatures = (body: string): boolean => body.endsWith('"]');
