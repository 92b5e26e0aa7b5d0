import { loadConfig } from "@rocwatch/config";
import { type EventFile, hasOutput, InputError } from "@rocwatch/files";
import { printable, say } from "../errors.ts";
import { counted, openFiles, settingsOf } from "../files/reading.ts";
import type { ImportFlags } from "../settings/file-options.ts";
import { storeLocation } from "../settings/store-location.ts";
import { Sender } from "./sender.ts";
import { serverTarget, storeTarget } from "./targets.ts";

export async function importFiles(paths: string[], flags: ImportFlags): Promise<void> {
  const { models = {} } = loadConfig(flags.config);
  const target = flags.url ? serverTarget(flags.url) : await storeTarget(storeLocation(flags), models);
  const model = flags.model ?? "default";
  const saved = settingsOf(models, model);
  const positives = await target.positives();
  const positiveOf = (name: string) => (positives ? positives.get(name) : settingsOf(models, name).positive);
  const { files, hasClassNames = false } = await openFiles(
    paths,
    flags,
    { task: (await target.taskOf(model)) ?? saved.task, positive: positiveOf(model) },
    { warn: say, positiveOf },
  );
  const unnamed = files.find(({ layout }) => layout.model < 0);
  if (unnamed && flags.model === undefined && files.some(({ layout }) => layout.model >= 0)) {
    throw new InputError(`${unnamed.name} has no model column, though another file has: name its model with --model`);
  }

  const sender = new Sender(target, flags, hasClassNames);
  for (const file of files) {
    say(`${file.name}: reading ${file.description}`);
    await mentionSegments(file);
    const repeats = await sender.sendFile(file);
    if (repeats === 0) continue;
    say(
      `${file.name}: ${counted(repeats, "row")} without an id counted as already there, because a file imported before begins with the same rows. If that was other data, they are missing: add an id column, and import into a new model or store.`,
    );
  }
  await target.close();
  const { accepted, duplicates, invalid } = sender.rows;
  const counts = `${duplicates.toLocaleString("en")} already there, ${invalid.count.toLocaleString("en")} skipped`;
  process.stdout.write(`${printable(`Imported ${counted(accepted, "event")} into ${target.name} (${counts}).`)}\n`);
  const { labels } = sender;
  if (labels.accepted + labels.invalid.count === 0) return;
  const skipped = labels.invalid.count > 0 ? ` (${labels.invalid.count.toLocaleString("en")} skipped)` : "";
  process.stdout.write(`Added ${counted(labels.accepted, "label")} at the time in labelTime${skipped}.\n`);
}

/** Segments cannot be added to predictions that are stored, so this is said before the rows are sent. */
async function mentionSegments(file: EventFile): Promise<void> {
  const columns = hasOutput(file.layout) ? await file.likelySegments() : [];
  if (columns.length === 0) return;
  say(
    `${file.name}: left out ${columns.join(", ")}, which could be segments and cannot be added later. To keep them, import into a new model or store with --segments ${columns.join(",")}`,
  );
}
