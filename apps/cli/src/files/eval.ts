import { loadConfig, type ModelSettings } from "@rocwatch/config";
import { quote } from "@rocwatch/events";
import { type EventFile, hasOutput, InputError, listColumns, MAP_ADVICE } from "@rocwatch/files";
import type { Note } from "@rocwatch/metrics";
import {
  exactReport,
  type JoinedEvents,
  type JoinedVersion,
  pooledNote,
  sharedThreshold,
} from "@rocwatch/monitor/exact";
import { say, UsageError } from "../errors.ts";
import { suggestThresholds } from "./evaluation.ts";
import type { EvalFlags } from "./file-options.ts";
import { FileJoin } from "./join-files.ts";
import { printReport } from "./print-report.ts";
import { counted, InvalidRows, openFiles } from "./reading.ts";

export async function evaluate(paths: string[], flags: EvalFlags): Promise<void> {
  const { models = {} } = loadConfig(flags.config);
  const settingsFor = (model: string): ModelSettings => {
    const saved = Object.hasOwn(models, model) ? models[model] : undefined;
    return { ...saved, task: flags.task ?? saved?.task, positive: flags.positive ?? saved?.positive };
  };
  const warnings: Note[] = [];
  function warn(message: string): void {
    warnings.push({ code: "input", message });
  }
  const { files, task } = await openFiles(paths, flags, settingsFor(flags.model ?? "default"), warn);
  requireColumns(files);

  const invalid = new InvalidRows(flags);
  const join = new FileJoin({ model: flags.model, task, settingsFor, segments: flags.segments ?? [], invalid });
  for (const file of files) await join.read(file);
  const { joined, otherModels } = join;
  if (!joined) {
    const others =
      otherModels.size > 0 ? ` of ${quote(flags.model)}, but some of ${[...otherModels].map(quote).join(", ")}` : "";
    throw new InputError(`the files have no usable prediction${others}`);
  }

  const hasTimes = Number.isFinite(join.from);
  const settled = hasTimes ? joined.settledUntil() : undefined;
  const until = settled === undefined || flags.provisional ? undefined : Math.max(settled ?? 0, join.from);
  if (!hasTimes && joined.rules.settings.labels?.within)
    warn("labels.within is not applied, as the predictions have no times.");
  if (until !== undefined && until < join.to)
    warn(
      `Predictions from ${new Date(until).toISOString()} on are left out, as their labels may still come. --provisional counts them.`,
    );
  const found = report(joined, flags, until);
  const inputNotes = [...warnings, ...joinNotes(joined, join.duplicates, invalid.count)];
  const [from, to, settledUntil] = [join.from, Math.min(join.to, until ?? join.to), settled].map((time) =>
    time === undefined ? undefined : time !== null && Number.isFinite(time) ? new Date(time).toISOString() : null,
  );
  const notes = [...found.notes, ...inputNotes];
  const evaluation = {
    ...found,
    from: from ?? null,
    to: to ?? null,
    settledUntil,
    duplicates: join.duplicates,
    skipped: invalid.count,
    notes,
  };
  if (flags.json) for (const { message } of inputNotes) say(message);
  process.stdout.write(flags.json ? `${JSON.stringify(evaluation, null, 2)}\n` : printReport(evaluation, files));
}

function requireColumns(files: EventFile[]): void {
  const lacking = !files.some(({ layout }) => hasOutput(layout))
    ? "a score, value, scores.<class> or prediction"
    : !files.some(({ layout }) => layout.label >= 0) && "a label";
  if (lacking) throw new InputError(`no column is ${lacking}. ${files.map(listColumns).join(", and ")}: ${MAP_ADVICE}`);
}

function chooseVersions({ versions }: JoinedEvents, wanted: string | undefined): JoinedVersion[] {
  const all = [...versions.values()];
  const chosen = all.filter(({ name, shadow }) =>
    wanted === undefined ? !shadow || all.length === 1 : name === wanted,
  );
  if (chosen.length > 0) return chosen;
  const names = all.slice(-20).map(({ name }) => quote(name));
  throw new InputError(
    `${wanted === undefined ? "every version is a shadow" : `there is no version ${quote(wanted)}`}: pick one of ${names.join(", ")} with --model-version`,
  );
}

function report(joined: JoinedEvents, flags: EvalFlags, until: number | undefined) {
  const { task, settings } = joined.rules;
  if (task !== "binary" && (flags.threshold ?? flags.positive ?? flags.costs) !== undefined) {
    throw new UsageError(`--threshold, --positive and --costs are for binary models, and these files are ${task}`);
  }
  const versions = chooseVersions(joined, flags.modelVersion);
  const query = { versions, threshold: flags.threshold, until };
  const { report: whole, ranking } = exactReport(joined, query);
  if (versions.length > 1) whole.notes.push(pooledNote(versions.length));
  const segments =
    flags.segments &&
    [...joined.segments]
      .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
      .map(([segment, rows]) => ({ segment, ...exactReport(joined, { ...query, rows }).report }));
  if (!ranking) return { ...whole, segments };
  const threshold = flags.threshold ?? sharedThreshold(settings, versions);
  return {
    ...whole,
    threshold,
    thresholds: suggestThresholds(ranking, flags),
    segments,
  };
}

function joinNotes(joined: JoinedEvents, duplicates: number, skipped: number): Note[] {
  const { count, example } = joined.unmatched();
  const notes: [number, string, string][] = [
    [
      count,
      "unmatched-labels",
      `${counted(count, "label")} matched no prediction, such as that of id ${quote(example)}.`,
    ],
    [duplicates, "duplicates", `${counted(duplicates, "row")} repeated an earlier one's id, and counted once.`],
    [skipped, "skipped-rows", `${counted(skipped, "row")} could not be used.`],
  ];
  return notes.filter(([times]) => times > 0).map(([, code, message]) => ({ code, message }));
}
