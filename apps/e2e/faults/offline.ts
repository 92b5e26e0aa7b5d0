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
    "models?model=fraud": { models: [{ predictions: joined.length, unmatchedLabels }] },
    "rejects?limit=1": { total: events.length - valid.length },
  };
}
