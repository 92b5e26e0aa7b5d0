// What a model's `labels` and `classWeights` settings mean. They apply on reading, so they restate history.
import type { ModelSettings } from "@rocwatch/config";
import { quote } from "@rocwatch/events";
import type { LabelPolicy, Note, Task } from "@rocwatch/metrics";
import type { Tiers } from "./rollup/tiers.ts";

/** What is set that a model of this task cannot use. */
export function unusableSetting(task: Task, { labels, classWeights = {} }: ModelSettings): string | undefined {
  const classes = Object.keys(classWeights);
  if (task === "regression" && classes.length > 0) return "classWeights is not for a regression model";
  if (task === "binary" && classes.some((name) => name !== "positive" && name !== "negative")) {
    return "classWeights of a binary model are named positive and negative";
  }
  const isUsable =
    !labels?.otherwise || task === "binary" || (task === "multiclass" && labels.otherwise === "prediction");
  return isUsable ? undefined : `labels.otherwise cannot be ${labels.otherwise} for a ${task} model`;
}

export function policyOf(task: Task, { labels, classWeights }: ModelSettings): LabelPolicy {
  const otherwise = unusableSetting(task, { labels }) ? undefined : labels?.otherwise;
  return task === "regression" ? {} : { otherwise, classWeights };
}

/**
 * Up to when predictions have had all the time that labels take. Undefined without `labels.within`, and null before
 * the first label. It follows the labels and never the clock, so a stalled feed settles nothing.
 */
export function settledUntil(
  { labels }: ModelSettings,
  newestLabelAt: number | null,
  tiers: Tiers,
): number | null | undefined {
  if (labels?.within === undefined) return undefined;
  return newestLabelAt === null ? null : tiers.floor(newestLabelAt - labels.within);
}

/** A report's notes, with the setting that would answer one, and any setting that is not being used. */
export function withSettingNotes(notes: readonly Note[], task: Task, settings: ModelSettings): Note[] {
  const { positive, labels } = settings;
  const advice =
    (positive === undefined ? "" : ` Only the label ${quote(positive)} counts as positive.`) +
    (labels?.otherwise
      ? ""
      : " If a prediction without a label is a negative, set the model's labels.otherwise to negative.");
  const isAnswerable = ({ code }: Note): boolean => code === "one-class" && task === "binary";
  const advised = notes.map((note) => (isAnswerable(note) ? { ...note, message: note.message + advice } : note));
  const unusable = unusableSetting(task, settings);
  return unusable ? [...advised, { code: "unused-setting", message: `A setting is not used: ${unusable}.` }] : advised;
}
