// What an event means for a model of a given task. No I/O.
import type { ModelSettings } from "@rocwatch/config";
import { isRejection, type PredictionEvent, type Rejection, rejection } from "@rocwatch/events";
import type { Task } from "@rocwatch/metrics";
import { TASKS } from "@rocwatch/metrics/internal";
import { taskModule } from "../tasks/registry.ts";
import type { Label, Output, TaskModule } from "../tasks/task-module.ts";

export interface TaskContext {
  task: Task;
  module: TaskModule;
  settings: ModelSettings;
}

export const taskContext = (task: Task, settings: ModelSettings): TaskContext => ({
  task,
  module: taskModule(task),
  settings,
});

/** The task that this prediction would give to a model that has none yet. */
export function impliedTask(event: PredictionEvent, settings: ModelSettings): Task | Rejection {
  const ranks = TASKS.map((task) => taskModule(task).precedence(event, settings));
  return (
    TASKS[ranks.indexOf(Math.min(...ranks.filter((rank) => rank !== undefined)))] ??
    rejection(
      `prediction names a class, got ${event.prediction}: send a probability as score, and a predicted number as value`,
    )
  );
}

function wrongTask({ score, value, scores }: PredictionEvent, { task, module }: TaskContext): Rejection {
  const got =
    scores !== null ? "scores" : score !== null ? "a score" : value !== null ? "a value" : "only a prediction";
  return rejection(`wrong task: this is a ${task} model, which needs ${module.needs}, got ${got}`);
}

export function parsePrediction(
  event: PredictionEvent,
  context: TaskContext,
): { kind: "parsed"; output: Output; label: Label | null } | Rejection {
  const { module, settings } = context;
  const output = module.parseOutput(event, settings) ?? wrongTask(event, context);
  if (isRejection(output)) return output;
  const label = event.label === null ? null : module.parseLabel(event.label, settings, event.time);
  return isRejection(label) ? label : { kind: "parsed", output, label };
}
