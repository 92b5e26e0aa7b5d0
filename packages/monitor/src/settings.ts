import { type ModelSettings, ruleFault } from "@rocwatch/config";
import type { Task } from "@rocwatch/metrics";
import type { Store } from "@rocwatch/store";
import { MonitorError } from "./errors.ts";
import { unusableSetting } from "./label-settings.ts";
import { loadModel } from "./model.ts";

/** Why these settings do not suit a model whose predictions, if it has any, are of the `counted` task. */
export function settingFault(name: string, settings: ModelSettings, counted: Task | undefined): string | undefined {
  if (counted && settings.task && settings.task !== counted) {
    return `models.${name}.task is ${settings.task}, but the store has ${counted} predictions under that name`;
  }
  const task = counted ?? settings.task;
  const unusable = task && unusableSetting(task, settings);
  const faults = (settings.rules ?? []).flatMap((rule, i) => {
    const fault = ruleFault(task, rule);
    return fault ? `models.${name}.rules.${i}: ${fault}` : [];
  });
  return [...(unusable ? [`models.${name}: ${unusable}`] : []), ...faults].join("; ") || undefined;
}

/** Stores the settings of these models, so that every process counts alike. Other models keep theirs. */
export async function saveSettings(store: Store, models: Record<string, ModelSettings>): Promise<void> {
  await store.write(async (tables) => {
    await tables.models.lock(Object.keys(models), "alone");
    for (const row of await tables.models.ensure(Object.keys(models))) {
      const settings = models[row.name] ?? {};
      const counted = (await loadModel(tables, row))?.task;
      const fault = settingFault(row.name, settings, counted);
      if (fault) throw new MonitorError("bad-settings", fault);
      await tables.models.set(row.id, { task: counted ?? settings.task ?? null, settings: JSON.stringify(settings) });
    }
  });
}
