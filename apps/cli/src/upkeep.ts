// Commands that mend or copy a store, while servers and workers go on using it.
import { existsSync, statSync } from "node:fs";
import { loadConfig } from "@rocwatch/config";
import { deleteModel } from "@rocwatch/monitor/upkeep";
import { backUp, openStore, type Store, storeName } from "@rocwatch/store";
import { resumeTopic } from "@rocwatch/worker";
import { printable, UsageError } from "./errors.ts";
import { resolveGroup } from "./kafka-options.ts";
import { DEFAULT_STORE, type Flags } from "./settings.ts";

const print = (line: string): void => void process.stdout.write(`${printable(line)}\n`);

/** Only the store's own setting is read, so that these commands need no other secret. */
function existingStore(flags: Flags): string {
  const location = flags.store ?? loadConfig(flags.config, ["store"]).store ?? DEFAULT_STORE;
  if (location.includes("://") || existsSync(location)) return location;
  throw new UsageError(`there is no store at ${location}: name it with --store`);
}

async function withStore<T>(flags: Flags, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await openStore(existingStore(flags));
  return work(store).finally(() => store.close());
}

export async function backup(file: string, flags: Flags): Promise<void> {
  const location = existingStore(flags);
  await backUp(location, file);
  print(`Copied ${storeName(location)} to ${file} (${(statSync(file).size / 1e6).toFixed(1)} MB).`);
}

export async function remove(flags: Flags & { model: string }): Promise<void> {
  const { model, predictions } = await withStore(flags, (store) => deleteModel(store, flags.model));
  print(`Deleted the model ${model}, which had ${predictions.toLocaleString("en")} predictions.`);
}

export async function resume(flags: Flags & { topic: string }): Promise<void> {
  const group = flags.group ?? resolveGroup(flags, loadConfig(flags.config, ["kafka"]));
  const cleared = await withStore(flags, (store) => resumeTopic(store, group, flags.topic));
  if (cleared.length === 0) throw new UsageError(`group ${group} has no fault on topic ${flags.topic} in this store`);
  for (const { partition, resumeAt } of cleared) {
    const from = resumeAt === 0n ? "its beginning" : `offset ${resumeAt}`;
    print(
      `Partition ${partition}: ${resumeAt === null ? "the loss is no longer reported" : `will be read from ${from}`}.`,
    );
  }
}
