// Commands that mend or copy a store, while servers and workers go on using it.
import { statSync } from "node:fs";
import { deleteModelAndResolveAlerts } from "@rocwatch/alerts";
import { referenceResponse } from "@rocwatch/api";
import { loadConfig } from "@rocwatch/config";
import { deleteReference } from "@rocwatch/monitor/maintenance";
import { backUp, storeName } from "@rocwatch/store";
import { resumeTopic } from "@rocwatch/worker";
import { asUsageError, serverClient } from "../client/server-client.ts";
import { printable, UsageError } from "../errors.ts";
import { counted } from "../files/reading.ts";
import { resolveGroup } from "../settings/kafka-options.ts";
import type { Flags } from "../settings/settings.ts";
import { existingStore, withStore } from "../settings/store-location.ts";

const print = (line: string): void => void process.stdout.write(`${printable(line)}\n`);

export async function backup(file: string, flags: Flags): Promise<void> {
  const location = existingStore(flags);
  await backUp(location, file);
  print(`Copied ${storeName(location)} to ${file} (${(statSync(file).size / 1e6).toFixed(1)} MB).`);
}

export interface DeleteFlags extends Flags {
  model: string;
  modelVersion?: string;
  url?: string;
}

export async function removeReference({ url, ...flags }: DeleteFlags): Promise<void> {
  const { model, modelVersion: version } = flags;
  const route = `references?${new URLSearchParams({ model, ...(version !== undefined && { version }) })}`;
  const { rows } = url
    ? await serverClient(url).ask(route, referenceResponse, undefined, "DELETE").catch(asUsageError)
    : await withStore(existingStore(flags), (store) => deleteReference(store, model, version));
  print(
    `Deleted the reference of ${model}${version ? `, version ${version}` : ""}, which had ${counted(rows, "row")}.`,
  );
}

export async function remove(flags: DeleteFlags): Promise<void> {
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
