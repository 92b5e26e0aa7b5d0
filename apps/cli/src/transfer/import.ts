import { randomUUID } from "node:crypto";
import { loadConfig } from "@rocwatch/config";
import { type EventFile, hasOutput, InputError } from "@rocwatch/files";
import { printable, say } from "../errors.ts";
import { counted, openFiles, settingsOf } from "../files/reading.ts";
import type { ImportFlags } from "../settings/file-options.ts";
import { storeLocation } from "../settings/store-location.ts";
import { ReferenceRows } from "./reference-rows.ts";
import { Sender } from "./sender.ts";
import { serverTarget, storeTarget, type Target } from "./targets.ts";

export async function importFiles(paths: string[], flags: ImportFlags): Promise<void> {
  const { models = {} } = loadConfig(flags.config);
  const place = flags.reference ? { version: flags.modelVersion, dataset: randomUUID() } : undefined;
  const target = await (flags.url ? serverTarget(flags.url, place) : storeTarget(storeLocation(flags), models, place));
  const model = flags.model ?? "default";
  const saved = settingsOf(models, model);
  const positives = await target.positives();
  const positiveOf = (name: string) => (positives ? positives.get(name) : settingsOf(models, name).positive);
  const { files, hasClassNames = false } = await openFiles(
    paths,
    flags,
    { task: (await target.taskOf(model)) ?? saved.task, positive: positiveOf(model) },
    { warn: say, positiveOf, mayStandAlone: flags.reference },
  );
  const unnamed = files.find(({ layout }) => layout.model < 0);
  if (unnamed && flags.model === undefined && files.some(({ layout }) => layout.model >= 0)) {
    throw new InputError(`${unnamed.name} has no model column, though another file has: name its model with --model`);
  }

  refuseSplitFeatures(files);
  if (flags.reference) return importReference(files, target, flags, hasClassNames);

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

async function importReference(files: EventFile[], target: Target, flags: ImportFlags, hasClassNames: boolean) {
  const reference = new ReferenceRows(flags.modelVersion);
  const sender = new Sender(target, flags, hasClassNames, reference);
  try {
    for (const file of files) {
      say(`${file.name}: reading ${file.description}`);
      await sender.sendFile(file);
    }
  } catch (error) {
    if (sender.rows.accepted > 0)
      say("Only part of the reference is stored. Importing it again will replace that part.");
    throw error;
  }
  await target.close();
  const { accepted, duplicates, invalid } = sender.rows;
  if (reference.passedOver > 0) {
    const advice = "To use them, add --map version=,shadow=";
    say(
      `Passed over ${counted(reference.passedOver, "prediction")} of ${flags.modelVersion ? "other versions" : "shadows"}. ${advice}`,
    );
  }
  if (accepted === 0) throw new InputError("the files have no usable row, so no reference was stored");
  const owner =
    [...reference.models].slice(0, 10).join(", ") + (flags.modelVersion ? `, version ${flags.modelVersion},` : "");
  const counts = `${duplicates.toLocaleString("en")} repeated, ${invalid.count.toLocaleString("en")} skipped`;
  process.stdout.write(
    `${printable(`Stored ${counted(accepted, "row")} as the reference of ${owner} in ${target.name} (${counts}).`)}\n`,
  );
  if (reference.hasLabels) say(HELD_OUT);
  if (!reference.hasFeatures)
    say("The reference has no features. To compare them too, name their columns with --features.");
}

const HELD_OUT =
  "The labels must be from held-out data: on its training set a model looks better than it is, and the drop rule would fire at once. To import a training set without its labels, add --map label=";

/** A store counts a prediction's features once, so those of a second file would be dropped as repeats. */
function refuseSplitFeatures(files: EventFile[]): void {
  const joined = files.filter(({ layout }) => layout.id >= 0 && layout.featureColumns.length > 0);
  for (const [i, file] of joined.entries()) {
    const names = new Set(file.layout.featureColumns.map(({ name }) => name));
    const other = joined.slice(0, i).find(({ layout }) => !layout.featureColumns.some(({ name }) => names.has(name)));
    if (other && !hasOutput(file.layout))
      throw new InputError(
        `${other.name} and ${file.name} have different features, and a store keeps only the first that come for an id: merge the files, or name the features of one with --features`,
      );
  }
}

/** Segments cannot be added to predictions that are stored, so this is said before the rows are sent. */
async function mentionSegments(file: EventFile): Promise<void> {
  const columns = hasOutput(file.layout) ? await file.likelySegments() : [];
  if (columns.length === 0) return;
  say(
    `${file.name}: left out ${columns.join(", ")}, which could be segments and cannot be added later. To keep them, import into a new model or store with --segments ${columns.join(",")}`,
  );
}
