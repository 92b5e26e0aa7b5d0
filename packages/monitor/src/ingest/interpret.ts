// What an event means for a model of a given task. No I/O.
import type { ModelSettings } from "@rocwatch/config";
import {
  type PredictionEvent,
  quote,
  type Refusal,
  readBinaryWord,
  readNumber,
  refusal,
  type Word,
} from "@rocwatch/events";
import type { Task } from "@rocwatch/metrics";
import { isMissingText, LIMITS, plainSpelling, topClass } from "@rocwatch/metrics/internal";
import type { Output, Truth } from "../change.ts";
import { thresholdFor } from "../model.ts";
import type { Vocabulary } from "./vocabulary.ts";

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

export function isRefusal(result: unknown): result is Refusal {
  return (result as Partial<Refusal> | null | undefined)?.kind === "refused";
}

/** The task that this prediction would give to a model that has none. */
export function impliedTask(
  { scores, score, value, prediction }: PredictionEvent,
  settings: ModelSettings,
): Task | Refusal {
  if (scores !== null) return "multiclass";
  if (score !== null) return "binary";
  if (value !== null || prediction === null) return "regression";
  if (settings.positive !== undefined || readBinaryWord(prediction) !== undefined) return "binary";
  if (Number.isInteger(readNumber(prediction) ?? 0)) return "multiclass";
  return refusal(
    `prediction names a class, got ${prediction}: send a probability as score, and a predicted number as value`,
  );
}

function isPositive(word: Word, positive: Word): boolean {
  const [number, positiveNumber] = [readNumber(word), readNumber(positive)];
  if (number !== undefined && positiveNumber !== undefined) return number === positiveNumber;
  const meaning = readBinaryWord(positive);
  if (meaning !== undefined) return readBinaryWord(word) === meaning;
  return String(word).trim().toLowerCase() === String(positive).trim().toLowerCase();
}

/** All but the positive class counts as negative, and no report could tell these from a true one afterwards. */
function doubtfulNegative(field: string, word: Word, positive: Word): Refusal | undefined {
  if (typeof word !== "string") return undefined;
  if (isMissingText(word)) return refusal(`${field} is a missing value written as text, got ${quote(word)}: send null`);
  const isMisspelt = /[^a-z\d]/i.test(word) && plainSpelling(word) === plainSpelling(String(positive));
  return isMisspelt
    ? refusal(`${field} must spell the positive class as the settings do, got ${quote(word)}`)
    : undefined;
}

function readSide(field: string, word: Word, { positive }: ModelSettings): boolean | Refusal {
  if (positive !== undefined) return isPositive(word, positive) || (doubtfulNegative(field, word, positive) ?? false);
  const advice = "for other words, set the model's `positive` (or `--positive` for eval)";
  return (
    readBinaryWord(word) ?? refusal(`${field} must be 1/0, 1/-1, true/false or yes/no, got ${quote(word)}: ${advice}`)
  );
}

function readAmount(field: string, word: Word): number | Refusal {
  const amount = readNumber(word);
  if (amount !== undefined && Math.abs(amount) <= LIMITS.maxRegressionMagnitude) return amount;
  return refusal(
    `${field} of a regression model must be a number within ±${LIMITS.maxRegressionMagnitude}, got ${quote(word)}`,
  );
}

function readTruth(label: Word, { task, settings }: Rules): Truth | Refusal {
  if (task === "binary") return readSide("label", label, settings);
  return task === "regression" ? readAmount("label", label) : String(label);
}

/** A label that came on its own. A new class is added to the model's vocabulary. */
export function admitTruth(label: Word, rules: Rules, vocabulary: Vocabulary): Truth | Refusal {
  const truth = readTruth(label, rules);
  return (typeof truth === "string" && vocabulary.admitClasses([truth])) || truth;
}

function readOutput(event: PredictionEvent, { task, settings }: Rules): Output | Refusal {
  const { score, value, scores, prediction } = event;
  const decisionAlone = score === null && value === null && scores === null;
  if (task === "binary" && prediction !== null && (score !== null || decisionAlone)) {
    const decision = readSide("prediction", prediction, settings);
    return isRefusal(decision) ? decision : [score ?? Number(decision), decision];
  }
  if (task === "binary" && score !== null) return [score, score >= thresholdFor(settings, event.version)];
  if (task === "regression" && value !== null) {
    const amount = readAmount("value", value);
    return isRefusal(amount) ? amount : [amount, null];
  }
  if (task === "multiclass" && scores !== null) return [scores, String(prediction ?? topClass(scores))];
  if (task === "multiclass" && prediction !== null && value === null) return [null, String(prediction)];
  const got =
    scores !== null ? "scores" : score !== null ? "a score" : value !== null ? "a value" : "only a prediction";
  return refusal(`wrong task: this is a ${task} model, which needs ${NEEDS[task]}, got ${got}`);
}

export function readPrediction(event: PredictionEvent, rules: Rules): Reading | Refusal {
  const output = readOutput(event, rules);
  if (isRefusal(output)) return output;
  const truth = event.label === null ? null : readTruth(event.label, rules);
  return isRefusal(truth) ? truth : { kind: "read", output, truth };
}

/** Every class that a multiclass prediction names. */
export function classesOf({ output: [scores, decision], truth }: Reading): string[] {
  const scored = typeof scores === "object" ? (scores?.map(([name]) => name) ?? []) : [];
  return [...scored, String(decision), String(truth ?? decision)];
}
