import type { ModelSettings } from "@rocwatch/config";
import type { Store } from "@rocwatch/store";
import { MonitorError } from "./errors.ts";
import { loadModel } from "./model.ts";

/** Stores the settings of these models, so that every process counts alike. Other models keep theirs. */
export async function saveSettings(store: Store, models: Record<string, ModelSettings>): Promise<void> {
  await store.write(async (tables) => {
    for (const row of await tables.models.ensure(Object.keys(models))) {
      const settings = models[row.name] ?? {};
      const counted = (await loadModel(tables, row))?.task;
      if (counted && settings.task && settings.task !== counted) {
        const message = `models.${row.name}.task is ${settings.task}, but the store has ${counted} predictions under that name`;
        throw new MonitorError("bad-settings", message);
      }
      await tables.models.set(row.id, { task: counted ?? settings.task ?? null, settings: JSON.stringify(settings) });
    }
  });
}
