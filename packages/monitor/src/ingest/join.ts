// The rules by which a label and its predictions meet. Pure: a row is plain data.
import { type Origin, type PredictionEvent, quote, type RawScalar, type Rejection, rejection } from "@rocwatch/events";
import type { Change, CountedLabel, Output, Prediction, Truth } from "../change.ts";
import { type PredictionTuple, packPrediction, unpackPrediction } from "../change-codec.ts";

/** Earlier ones have been corrected so often that they could only count if all of these proved invalid. */
const MAX_EARLY_LABELS = 8;

/** A label that came before any prediction. It is kept as it was sent, and read when one comes. */
export interface EarlyLabel {
  word: RawScalar;
  time: number;
  origin: Origin;
  /** Set when `time` says nothing of how long the label took. */
  isUndated?: true;
}

export interface Label extends CountedLabel {
  /** The newest time at which this truth was sent. A correction must not be older. */
  time: number;
}

/** All that is known of one id of one model. */
export interface JoinRow {
  /** One per version. Only ever appended to. */
  predictions: Prediction[];
  /** Replaced, never changed in place. */
  label: Label | null;
  early: EarlyLabel[];
}

export const emptyRow = (): JoinRow => ({ predictions: [], label: null, early: [] });

/** Whether a label that arrives now replaces the one before: the later time wins, and the later arrival on a tie. */
export const supersedes = (time: number, earlierTime: number): boolean => time >= earlierTime;

/** False when the row had this truth already. */
export function offerLabel(row: JoinRow, truth: Truth, time: number, isUndated = false): boolean {
  const { label } = row;
  if (!label) row.label = { truth, time, since: isUndated ? null : time };
  else if (supersedes(time, label.time)) row.label = { truth, time, since: label.since };
  return truth !== label?.truth;
}

/** False when the row had this label already. */
export function offerEarlyLabel(row: JoinRow, label: EarlyLabel): boolean {
  const same = row.early.find(({ word }) => word === label.word);
  if (same && same.time > label.time) return false;
  const others = row.early.filter((other) => other !== same);
  row.early = [...others, label].sort((a, b) => a.time - b.time).slice(-MAX_EARLY_LABELS);
  return !same;
}

/** A float32 may come widened to a double one time (0.699999988079071), and as it is printed the next (0.7). */
function sameNumber(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "number" || typeof b !== "number") return false;
  const isWidened = (wide: number, printed: number): boolean =>
    !Number.isInteger(wide) && Math.fround(printed) === wide && Number(printed.toPrecision(9)) === printed;
  return isWidened(a, b) || isWidened(b, a);
}

/** Whether a repeat is the same prediction. Decisions are compared only without scores, as a threshold may have moved. */
export function sameOutput([a, aDecision]: Output, [b, bDecision]: Output): boolean {
  if (a === null && b === null) return aDecision === bDecision;
  if (a === null || b === null || typeof a === "number" || typeof b === "number") return sameNumber(a, b);
  const scores = new Map(a);
  return a.length === b.length && b.every(([name, score]) => sameNumber(scores.get(name), score));
}

export function notUnique({ version, id }: PredictionEvent): Rejection {
  return rejection(
    `version ${quote(version)} already has a different prediction for id ${quote(id)}: ids must be unique`,
  );
}

/** What the summaries must do about a row that had `label` and its first `counted` predictions. */
export function changesSince(row: JoinRow, label: Label | null, counted: number): Change[] {
  const relabelled = row.label?.truth !== label?.truth;
  return row.predictions
    .map((prediction, i) => ({ prediction, before: i < counted ? label : undefined, after: row.label }))
    .slice(relabelled ? 0 : counted);
}

/** Part of the store format. */
type RowTuple = [
  predictions: PredictionTuple[],
  label: [Truth, since: number | null, time: number] | null,
  ...early: EarlyLabel[],
];

export function encodeRow({ predictions, label, early }: JoinRow): string {
  const tuple: RowTuple = [predictions.map(packPrediction), label && [label.truth, label.since, label.time], ...early];
  return JSON.stringify(tuple);
}

export function decodeRow(body: string): JoinRow {
  const [predictions, label, ...early]: RowTuple = JSON.parse(body);
  return {
    predictions: predictions.map(unpackPrediction),
    label: label && { truth: label[0], since: label[1], time: label[2] },
    early,
  };
}
