// What the answers must be, worked out from the events alone and with none of the product's code.
import { expect } from "@playwright/test";
import { aucOf } from "../support/traffic.ts";
import { COUNTRIES } from "./stream.ts";

function binary(rows) {
  const labelled = rows.filter(({ label }) => label !== undefined);
  const confusion = { tp: 0, fp: 0, fn: 0, tn: 0 };
  for (const { score, label } of labelled) confusion[score >= 0.5 ? (label ? "tp" : "fp") : label ? "fn" : "tn"]++;
  const metrics = { auc: { value: expect.closeTo(aucOf(labelled), 10) } };
  return { predictions: rows.length, labelled: labelled.length, confusion, metrics };
}

function regression(rows) {
  const mse = rows.reduce((sum, { value, label }) => sum + (value - label) ** 2, 0) / rows.length;
  return { predictions: rows.length, labelled: rows.length, metrics: { mse: { value: expect.closeTo(mse, 8) } } };
}

const byName = (features) => expect.arrayContaining(features.map((feature) => expect.objectContaining(feature)));

/** By route, the profiles of these rows of features. */
function profiles(model, rows) {
  const numeric = (name) => {
    const values = rows.map((row) => row[name]).filter((value) => value !== null);
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    return { name, missing: (rows.length - values.length) / rows.length, mean: expect.closeTo(mean, 10) };
  };
  const share = (label) => ({ label, current: rows.filter(({ country }) => country === label).length / rows.length });
  return {
    [`features?model=${model}`]: { rows: rows.length, features: byName(["age", "tenure"].map(numeric)) },
    [`features/distribution?model=${model}&feature=country`]: { bins: byName(COUNTRIES.map(share)) },
  };
}

/** The features of each id that has a prediction. */
function joinedFeatures(events) {
  const predicted = new Set(events.filter(({ score }) => score !== undefined).map(({ id }) => id));
  const found = events.filter(({ id, features }) => features && predicted.has(id));
  return [...new Map(found.map(({ id, features }) => [id, features])).values()];
}

/** By route, what its answer must hold. */
export function expectedAnswers(events) {
  const valid = events.filter(({ score }) => score !== "broken");
  const of = (model) => valid.filter((event) => event.model === model);
  const labels = new Map();
  const predictions = new Map();
  for (const event of of("fraud")) {
    if (event.score !== undefined) predictions.set(`${event.version} ${event.id}`, event);
    else if (event.time > (labels.get(event.id)?.time ?? 0)) labels.set(event.id, event);
  }
  const joined = [...predictions.values()].map((event) => ({ ...event, label: labels.get(event.id)?.label }));
  const version = (name) => joined.filter((row) => row.version === name);
  const predicted = new Set(joined.map(({ id }) => id));
  const unmatchedLabels = [...labels.keys()].filter((id) => !predicted.has(id)).length;

  return {
    "metrics?model=clicks": binary(of("clicks")),
    "metrics?model=eta": regression(of("eta")),
    "metrics?model=fraud": binary(version("v1")),
    "metrics?model=fraud&version=v2": binary(version("v2")),
    ...Object.fromEntries(
      COUNTRIES.map((country) => [
        `metrics?model=fraud&segment=country:${country}`,
        binary(version("v1").filter(({ segments }) => segments.country === country)),
      ]),
    ),
    ...profiles("credit", joinedFeatures(of("credit"))),
    ...profiles(
      "clicks",
      of("clicks").flatMap(({ features }) => features ?? []),
    ),
    "models?model=credit": { models: [{ unmatchedLabels: 0 }] },
    "models?model=fraud": { models: [{ predictions: joined.length, unmatchedLabels }] },
    "rejects?limit=1": { total: events.length - valid.length },
  };
}
