import type { MetricDefinition, MetricFacts } from "../core/metric-definition.ts";
import { type Summary, TASKS, type Task } from "../core/summary.ts";
import type { TaskDefinition } from "../core/task-definition.ts";
import { binaryTask } from "./binary/task.ts";
import { multiclassTask } from "./multiclass/task.ts";
import { regressionTask } from "./regression/task.ts";

const DEFINITIONS = {
  binary: binaryTask,
  multiclass: multiclassTask,
  regression: regressionTask,
} satisfies Record<Task, unknown>;

/** Its functions take summaries of that task alone. */
export const taskDefinition = (task: Task): TaskDefinition => DEFINITIONS[task];

/** The metrics of a task's report. */
export function metricNames(task: Task): string[] {
  return Object.keys(taskDefinition(task).metrics);
}

/** The task's metric of this name, which may have a parameter, as `recallAtFpr:0.01` has. */
export function findMetric(task: Task, name: string): MetricDefinition<Summary> | undefined {
  const { metrics, optionalMetrics } = taskDefinition(task);
  if (Object.hasOwn(metrics, name)) return metrics[name];
  const [family = "", ...rest] = name.split(":");
  const found = Object.hasOwn(optionalMetrics, family) ? optionalMetrics[family] : undefined;
  if (found && "parse" in found) return rest.length > 0 ? found.parse(rest.join(":")) : undefined;
  return rest.length > 0 ? undefined : found;
}

/** For a message or a menu: the task's metrics that pass the test. A parameter is shown by its symbol, or an example. */
export function listMetrics(
  task: Task,
  test: (metric: MetricDefinition<Summary>) => boolean = () => true,
  parameter: "symbol" | "example" = "symbol",
): string[] {
  const { metrics, optionalMetrics } = taskDefinition(task);
  return Object.entries({ ...metrics, ...optionalMetrics }).flatMap(([name, entry]) => {
    if (!("parse" in entry)) return test(entry) ? name : [];
    const example = entry.parse(entry.parameter.example);
    return example && test(example) ? `${name}:${entry.parameter[parameter]}` : [];
  });
}

export function requireMetric(task: Task, name: string): MetricDefinition<Summary> {
  const found = findMetric(task, name);
  if (found) return found;
  throw new RangeError(`a ${task} summary has ${listMetrics(task).join(", ")}; got "${name}"`);
}

/** The facts of a metric of any task. A name that several tasks share has the same facts in each. */
export function metricFacts(name: string): MetricFacts {
  for (const task of TASKS) {
    const found = findMetric(task, name);
    if (found) return found;
  }
  throw new RangeError(`there is no metric called "${name}"`);
}

/** 1 for a metric that is better when higher, -1 when lower, and otherwise 0. */
export function directionOf(name: string): 1 | -1 | 0 {
  const { better } = metricFacts(name);
  return better === "higher" ? 1 : better === "lower" ? -1 : 0;
}
