import { isDeepStrictEqual } from "node:util";
import { type ModelSettings, ruleError } from "@rocwatch/config";
import type { Task } from "@rocwatch/metrics";
import type { Store } from "@rocwatch/store";
import { MonitorError } from "./errors.ts";
import { unusableSetting } from "./label-settings.ts";
import { loadModel, settingsOf, taskOf } from "./model.ts";

/** Why these settings do not suit a model. `storedTask` is the task of its predictions, if it has any. */
export function settingError(name: string, settings: ModelSettings, storedTask: Task | undefined): string | undefined {
  if (storedTask && settings.task && settings.task !== storedTask) {
    return `models.${name}.task is ${settings.task}, but the store has ${storedTask} predictions under that name`;
  }
  const task = storedTask ?? settings.task;
  const unusable = task && unusableSetting(task, settings);
  const errors = (settings.rules ?? []).flatMap((rule, i) => {
    const error = ruleError(task, rule);
    return error ? `models.${name}.rules.${i}: ${error}` : [];
  });
  return [...(unusable ? [`models.${name}: ${unusable}`] : []), ...errors].join("; ") || undefined;
}

/** Stores these models' settings, so that every process uses the same ones. Other models keep theirs. */
export async function saveSettings(store: Store, models: Record<string, ModelSettings>): Promise<void> {
  await store.write(async (tables) => {
    await tables.models.lock(Object.keys(models), "exclusive");
    for (const row of await tables.models.ensure(Object.keys(models))) {
      const settings = models[row.name] ?? {};
      const storedTask = (await loadModel(tables, row))?.task;
      const error = settingError(row.name, settings, storedTask);
      if (error) throw new MonitorError("bad-settings", error);
      await tables.models.set(row.id, {
        task: storedTask ?? settings.task ?? null,
        settings: JSON.stringify(settings),
      });
    }
  });
}

/** The settings that affect how an event is parsed. The others apply at query time, or to alerts. */
const PARSING_KEYS = ["task", "positive", "threshold", "maxVersions", "maxSegmentValues", "features"] as const;

/**
 * For a command that only adds events, to a store that servers may be using with settings of their own. It saves the
 * settings of a model that the store knows nothing of, but never rules. For any other model it saves nothing, and
 * returns those of its settings for reading events that differ from the store's, to be passed to `ingest`.
 */
export function borrowSettings(
  store: Store,
  models: Record<string, ModelSettings>,
): Promise<Map<string, ModelSettings>> {
  return store.write(async (tables) => {
    const borrowed = new Map<string, ModelSettings>();
    await tables.models.lock(Object.keys(models), "exclusive");
    for (const row of await tables.models.ensure(Object.keys(models))) {
      const { rules: _, defaultRule: __, ...settings } = models[row.name] ?? {};
      const storedTask = (await loadModel(tables, row))?.task;
      const error = settingError(row.name, settings, storedTask ?? taskOf(row));
      if (error) throw new MonitorError("bad-settings", error);
      if (!storedTask && row.settings === "{}") {
        await tables.models.set(row.id, { task: settings.task ?? null, settings: JSON.stringify(settings) });
        continue;
      }
      const stored = { ...settingsOf(row), task: taskOf(row) };
      const differing = PARSING_KEYS.filter((key) => key in settings && !isDeepStrictEqual(settings[key], stored[key]));
      if (differing.length > 0)
        borrowed.set(row.name, Object.fromEntries(differing.map((key) => [key, settings[key]])));
    }
    return borrowed;
  });
}
