import { quote } from "@rocwatch/events";
import { InputError } from "@rocwatch/files";
import { taskDefinition } from "@rocwatch/metrics/internal";
import {
  exactReport,
  type JoinedEvents,
  type JoinedVersion,
  pooledNote,
  sharedThreshold,
} from "@rocwatch/monitor/offline";
import { say, UsageError } from "../errors.ts";
import { joinModel, writeSpan } from "../files/join-model.ts";
import type { EvalFlags } from "../settings/file-options.ts";
import { suggestThresholds } from "./evaluation.ts";
import { printReport } from "./print-report.ts";

export async function evaluate(paths: string[], flags: EvalFlags): Promise<void> {
  const { files, joined, until, span, inputNotes, settledUntil, duplicates, skipped } = await joinModel(paths, flags);
  const found = report(joined, flags, until);
  const evaluation = {
    ...found,
    ...writeSpan(span),
    settledUntil,
    duplicates,
    skipped,
    notes: [...found.notes, ...inputNotes],
  };
  if (flags.json) for (const { message } of inputNotes) say(message);
  process.stdout.write(flags.json ? `${JSON.stringify(evaluation, null, 2)}\n` : printReport(evaluation, files));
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
  const { task, settings } = joined.context;
  if (!taskDefinition(task).hasThreshold && (flags.threshold ?? flags.positive ?? flags.costs) !== undefined) {
    throw new UsageError(`--threshold, --positive and --costs are for binary models, and these files are ${task}`);
  }
  const versions = chooseVersions(joined, flags.modelVersion);
  const query = { versions, threshold: flags.threshold, until };
  const { report: whole, curveSource } = exactReport(joined, query);
  if (versions.length > 1) whole.notes.push(pooledNote(versions.length));
  const segments =
    flags.segments &&
    [...joined.segments]
      .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
      .map(([segment, rows]) => ({ segment, ...exactReport(joined, { ...query, rows }).report }));
  if (!curveSource) return { ...whole, segments };
  const threshold = flags.threshold ?? sharedThreshold(settings, versions);
  return {
    ...whole,
    threshold,
    thresholds: suggestThresholds(curveSource, flags),
    segments,
  };
}
