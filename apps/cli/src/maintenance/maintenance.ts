// Commands that mend or copy a store, while servers and workers go on using it.
import { statSync } from "node:fs";
import { deleteModelAndResolveAlerts } from "@rocwatch/alerts";
import { loadConfig } from "@rocwatch/config";
import { backUp, storeName } from "@rocwatch/store";
import { resumeTopic } from "@rocwatch/worker";
import { printable, UsageError } from "../errors.ts";
import { resolveGroup } from "../settings/kafka-options.ts";
import type { Flags } from "../settings/settings.ts";
import { existingStore, withStore } from "../settings/store-location.ts";

const print = (line: string): void => void process.stdout.write(`${printable(line)}\n`);

export async function backup(file: string, flags: Flags): Promise<void> {
  const location = existingStore(flags);
  await backUp(location, file);
  print(`Copied ${storeName(location)} to ${file} (${(statSync(file).size / 1e6).toFixed(1)} MB).`);
}

export async function remove(flags: Flags & { model: string }): Promise<void> {
  const { model, predictions } = await withStore(existingStore(flags), (store) =>
    deleteModelAndResolveAlerts(store, flags.model, Date.now()),
  );
  print(`Deleted the model ${model}, which had ${predictions.toLocaleString("en")} predictions.`);
}

export async function resume(flags: Flags & { topic: string }): Promise<void> {
  const group = flags.group ?? resolveGroup(flags, loadConfig(flags.config, ["kafka"]));
  const cleared = await withStore(existingStore(flags), (store) => resumeTopic(store, group, flags.topic));
  if (cleared.length === 0) throw new UsageError(`group ${group} has no fault on topic ${flags.topic} in this store`);
  for (const { partition, resumeAt } of cleared) {
    const from = resumeAt === 0n ? "its beginning" : `offset ${resumeAt}`;
    print(
      `Partition ${partition}: ${resumeAt === null ? "the loss is no longer reported" : `will be read from ${from}`}.`,
    );
  }
}
