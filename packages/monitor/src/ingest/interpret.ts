// What an event means for a model of a given task. No I/O.
import type { ModelSettings } from "@rocwatch/config";
import {
  type PredictionEvent,
  quote,
  type RawScalar,
  type Rejection,
  readBinaryLabel,
  readNumber,
  rejection,
} from "@rocwatch/events";
import type { Task } from "@rocwatch/metrics";
import { isMissingText, LIMITS, plainSpelling, topClass } from "@rocwatch/metrics/internal";
import type { Output, Truth } from "../change.ts";
import { thresholdFor } from "../model.ts";
import type { CardinalityLimiter } from "./cardinality-limiter.ts";

export interface Rules {
  task: Task;
  settings: ModelSettings;
}

export interface Reading {
  kind: "read";
  output: Output;
  truth: Truth | null;
}

const NEEDS = { binary: "a score", multiclass: "scores or a prediction", regression: "a value" };

export function isRejection(result: unknown): result is Rejection {
  return (result as Partial<Rejection> | null | undefined)?.kind === "rejected";
}

/** The task that this prediction would give to a model that has none. */
export function impliedTask(
  { scores, score, value, prediction }: PredictionEvent,
  settings: ModelSettings,
): Task | Rejection {
  if (scores !== null) return "multiclass";
  if (score !== null) return "binary";
  if (value !== null || prediction === null) return "regression";
  if (settings.positive !== undefined || readBinaryLabel(prediction) !== undefined) return "binary";
  if (Number.isInteger(readNumber(prediction) ?? 0)) return "multiclass";
  return rejection(
    `prediction names a class, got ${prediction}: send a probability as score, and a predicted number as value`,
  );
}

function isPositive(word: RawScalar, positive: RawScalar): boolean {
  const [number, positiveNumber] = [readNumber(word), readNumber(positive)];
  if (number !== undefined && positiveNumber !== undefined) return number === positiveNumber;
  const meaning = readBinaryLabel(positive);
  if (meaning !== undefined) return readBinaryLabel(word) === meaning;
  return String(word).trim().toLowerCase() === String(positive).trim().toLowerCase();
}

/** All but the positive class counts as negative, and no report could tell these from a true one afterwards. */
function doubtfulNegative(field: string, word: RawScalar, positive: RawScalar): Rejection | undefined {
  if (typeof word !== "string") return undefined;
  if (isMissingText(word))
    return rejection(`${field} is a missing value written as text, got ${quote(word)}: send null`);
  const isMisspelt = /[^a-z\d]/i.test(word) && plainSpelling(word) === plainSpelling(String(positive));
  return isMisspelt
    ? rejection(`${field} must spell the positive class as the settings do, got ${quote(word)}`)
    : undefined;
}

function readSide(field: string, word: RawScalar, { positive }: ModelSettings): boolean | Rejection {
  if (positive !== undefined) return isPositive(word, positive) || (doubtfulNegative(field, word, positive) ?? false);
  const advice = "for other words, set the model's `positive` (or `--positive` for eval)";
  return (
    readBinaryLabel(word) ??
    rejection(`${field} must be 1/0, 1/-1, true/false or yes/no, got ${quote(word)}: ${advice}`)
  );
}

function readAmount(field: string, word: RawScalar): number | Rejection {
  const amount = readNumber(word);
  if (amount !== undefined && Math.abs(amount) <= LIMITS.maxRegressionMagnitude) return amount;
  return rejection(
    `${field} of a regression model must be a number within ±${LIMITS.maxRegressionMagnitude}, got ${quote(word)}`,
  );
}

function readTruth(label: RawScalar, { task, settings }: Rules): Truth | Rejection {
  if (task === "binary") return readSide("label", label, settings);
  return task === "regression" ? readAmount("label", label) : String(label);
}

/** A label that came on its own. A new class is added to the model's classes. */
export function admitTruth(label: RawScalar, rules: Rules, limiter: CardinalityLimiter): Truth | Rejection {
  const truth = readTruth(label, rules);
  return (typeof truth === "string" && limiter.admitClasses([truth])) || truth;
}

function readOutput(event: PredictionEvent, { task, settings }: Rules): Output | Rejection {
  const { score, value, scores, prediction } = event;
  const decisionAlone = score === null && value === null && scores === null;
  if (task === "binary" && prediction !== null && (score !== null || decisionAlone)) {
    const decision = readSide("prediction", prediction, settings);
    return isRejection(decision) ? decision : [score ?? Number(decision), decision];
  }
  if (task === "binary" && score !== null) return [score, score >= thresholdFor(settings, event.version)];
  if (task === "regression" && value !== null) {
    const amount = readAmount("value", value);
    return isRejection(amount) ? amount : [amount, null];
  }
  if (task === "multiclass" && scores !== null) return [scores, String(prediction ?? topClass(scores))];
  if (task === "multiclass" && prediction !== null && value === null) return [null, String(prediction)];
  const got =
    scores !== null ? "scores" : score !== null ? "a score" : value !== null ? "a value" : "only a prediction";
  return rejection(`wrong task: this is a ${task} model, which needs ${NEEDS[task]}, got ${got}`);
}

export function readPrediction(event: PredictionEvent, rules: Rules): Reading | Rejection {
  const output = readOutput(event, rules);
  if (isRejection(output)) return output;
  const truth = event.label === null ? null : readTruth(event.label, rules);
  return isRejection(truth) ? truth : { kind: "read", output, truth };
}

/** Every class that a multiclass prediction names. */
export function classesOf({ output: [scores, decision], truth }: Reading): string[] {
  const scored = typeof scores === "object" ? (scores?.map(([name]) => name) ?? []) : [];
  return [...scored, String(decision), String(truth ?? decision)];
}
