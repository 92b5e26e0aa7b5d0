import type { ModelSettings } from "@rocwatch/config";
import { quote } from "@rocwatch/events";
import { type EventFile, hasOutput, InputError } from "@rocwatch/files";
import type { Note, Task } from "@rocwatch/metrics";
import { DataSet, type FeatureTable, leftOutNotes } from "@rocwatch/monitor/offline";
import { FileJoin } from "./join-files.ts";
import { forFiles, joinNotes, type OpenedModel } from "./join-model.ts";
import { InvalidRows } from "./reading.ts";

/** The model that the reference is for. Its features go into the same table as the model's own. */
export interface Subject {
  model: string | undefined;
  task: Task | undefined;
  settings: ModelSettings;
  table: FeatureTable;
}

/** Reads files that have no outputs. Each row is a case of its own, whatever its id. */
export async function readFeaturesAlone(
  files: readonly EventFile[],
  { model, table }: Pick<Subject, "model" | "table">,
  invalid: InvalidRows,
): Promise<DataSet> {
  const first = table.size;
  for (const file of files) {
    for await (const rows of file.blocks) {
      const clock = { now: Date.now() };
      for (const row of rows) {
        const event = file.read(row, clock);
        if (model !== undefined && file.layout.model >= 0 && (event.model ?? model) !== model) continue;
        if (event.kind === "rejected") invalid.add(row.part ?? file.name, row.line, event.reason);
        else if (event.features !== undefined) table.add(event.features);
      }
    }
  }
  return DataSet.ofFeatures(table, first);
}

/** Undefined without `--reference`. */
export async function readReference(
  { referenceFiles: files, files: own, flags, warnings }: OpenedModel,
  subject: Subject,
): Promise<{ dataSet: DataSet; notes: Note[] } | undefined> {
  if (files.length === 0) return undefined;
  const { table } = subject;
  const [invalid, leftOutBefore] = [new InvalidRows(flags), table.leftOut];
  const namesModels = (some: readonly EventFile[]): boolean => some.some(({ layout }) => layout.model >= 0);
  const model = flags.model ?? (namesModels(own) && namesModels(files) ? subject.model : undefined);
  const { dataSet, join } = files.some(({ layout }) => hasOutput(layout))
    ? await readPredictions(files, { ...subject, model }, flags.modelVersion, invalid)
    : { dataSet: await readFeaturesAlone(files, { model, table }, invalid), join: undefined };
  if (!dataSet?.predictions && !dataSet?.profiles.rows)
    throw new InputError(`${flags.reference} has no usable row${model === undefined ? "" : ` of ${quote(model)}`}`);

  const notes = [
    ...joinNotes(join?.joined, join?.duplicates ?? 0, invalid.count),
    ...leftOutNotes(table.leftOut - leftOutBefore, "row"),
  ].map(({ code, message }) => ({ code, message: `In the reference: ${message}` }));
  return { dataSet, notes: [...warnings.splice(0), ...notes] };
}

/** A reference is often an earlier version's, so all of it counts unless it has the version that is `wanted`. */
async function readPredictions(
  files: readonly EventFile[],
  { model, task, settings, table }: Subject,
  wanted: string | undefined,
  invalid: InvalidRows,
) {
  const keepTimes = files.some(({ layout }) => layout.time >= 0);
  const settingsFor = () => ({ ...forFiles(settings, files), task });
  const join = new FileJoin({ model, task, settingsFor, segments: [], invalid, keepTimes, table });
  for (const file of files) await join.read(file);
  const { joined } = join;
  if (!joined) return { dataSet: undefined, join };
  const all = [...joined.versions.values()];
  const choices = [all.filter(({ name }) => name === wanted), all.filter(({ shadow }) => !shadow)];
  const versions = choices.find(({ length }) => length > 0) ?? all;
  return { dataSet: DataSet.ofPredictions({ joined, versions, hasTimes: Number.isFinite(join.from) }), join };
}
