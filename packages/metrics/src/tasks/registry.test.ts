import { expect, test } from "vitest";
import { TASKS } from "../core/summary.ts";
import { createSummary } from "./create-summary.ts";
import { directionOf, findMetric, listMetrics, metricFacts, taskDefinition } from "./registry.ts";

const ALL = TASKS.flatMap((task) => listMetrics(task, undefined, "example").map((name) => [task, name]));
const facts = ({ title, unit, range, better, needsLabels }) => ({ title, unit, range, better, needsLabels });

test.each(ALL)("%s %s has the same facts in every task, and names the method of its interval", (task, name) => {
  const metric = findMetric(task, name);
  expect(facts(metric)).toEqual(facts(metricFacts(name)));
  if (metric.inference) expect(metric.interval).toBeDefined();
  const { value } = metric.compute(createSummary(task), {});
  expect(value).toBe(metric.unit === "count" ? 0 : null);
});

test.each(TASKS)("the headline of a %s model can be tested", (task) => {
  expect(findMetric(task, taskDefinition(task).headline).inference).toBeDefined();
});

test.each([
  "nonesuch",
  "constructor",
  "auc:3",
  "tp:1",
  "",
  "recallAtFpr",
  "recallAtFpr:",
  "recallAtFpr:1",
  "recallAtFpr:1%",
])("%j is no metric, and is given no direction", (name) => {
  expect(findMetric("binary", name)).toBeUndefined();
  expect(() => directionOf(name)).toThrow("there is no metric");
});
