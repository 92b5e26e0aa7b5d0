// The part of eval that is about features and the reference.
import { quote } from "@rocwatch/events";
import type { Note, Report } from "@rocwatch/metrics";
import {
  type DataSet,
  type FeatureReport,
  featureReport,
  isExplainable,
  leftOutNotes,
} from "@rocwatch/monitor/offline";
import { UsageError } from "../errors.ts";
import type { OpenedModel } from "../files/join-model.ts";
import { readReference, type Subject } from "../files/read-reference.ts";
import type { EvalFlags } from "../settings/file-options.ts";
import { answerSection, featureSections, listNames, sentenceOf } from "./print-features.ts";

export type FeatureEvaluation = Awaited<ReturnType<typeof evaluateFeatures>>;

/** `report` is that of `current`, if it has outputs. */
export async function evaluateFeatures(
  opened: OpenedModel,
  { metric, threshold }: EvalFlags,
  subject: Subject,
  current: DataSet,
  report?: Report,
) {
  const { table, task } = subject;
  const explainable = report ? Object.keys(report.metrics).filter((name) => isExplainable(report.task, name)) : [];
  if (metric !== undefined && !explainable.includes(metric)) {
    const expected = report ? `must be one of ${explainable.join(", ")}` : "needs predictions";
    throw new UsageError(`--metric ${expected}, got ${quote(metric)}`);
  }
  const leftOut = leftOutNotes(table.leftOut, "row");
  // Only one side's values are in memory at a time.
  table.clear();
  const { dataSet: reference, notes = [] } = (await readReference(opened, subject)) ?? {};
  const found = featureReport({ features: table.features, current, report, reference, metric, threshold });
  const { features, causes, weak, change } = found;
  return {
    estimates: found.estimates,
    notes: [...leftOut, ...notes, ...coverageNotes(found, current, reference)],
    answer: answerSection(task, found),
    sections: featureSections(found, reference),
    /** In the shapes of `/features` and `/explain`. */
    json: {
      against: reference ? { kind: "reference", from: null, to: null } : null,
      rows: current.profiles.rows,
      againstRows: reference?.profiles.rows ?? 0,
      metric: change?.metric ?? found.metric ?? null,
      value: change?.value ?? report?.metrics[found.metric ?? ""]?.value ?? null,
      baseline: change?.baseline ?? null,
      sentence: sentenceOf(found),
      causes,
      weak,
      features,
    },
  };
}

/** Says what could not be compared, and why. */
function coverageNotes(found: FeatureReport, current: DataSet, reference: DataSet | undefined): Note[] {
  const notes: Note[] = [];
  const add = (code: string, message: string) => notes.push({ code, message });
  if (found.identifiers.length > 0)
    add(
      "identifiers",
      `These look like ids or free text, so they are not tried as causes: ${listNames(found.identifiers)}.`,
    );
  if (!reference) return notes;
  const [own, theirs] = [current.profiles, reference.profiles];
  if (own.rows === 0 || theirs.rows === 0) {
    const side =
      own.rows > 0 ? "the reference has none" : theirs.rows > 0 ? "only the reference has any" : "none were read";
    add(
      "no-features",
      `No features are compared, as ${side}. Name their columns with --features a,b or --features '*'.`,
    );
    return notes;
  }
  for (const [place, lacking, having] of [
    ["only in the reference", own, theirs],
    ["here, but not in the reference", theirs, own],
  ] as const) {
    const names = found.features
      .map(({ name }) => name)
      .filter((name) => !lacking.profile(name).type && having.profile(name).type);
    if (names.length > 0) add("one-sided-features", `These features have values ${place}: ${listNames(names)}.`);
  }
  if (found.change?.metric === "psi" && found.referenceReport?.labelled === 0)
    add("unlabelled-reference", "The reference has no labels, so quality is neither compared with it nor estimated.");
  if (Object.values(found.estimates).some(({ value }) => value !== null))
    add(
      "estimates",
      "The estimates assume that like cases turn out as they did in the reference, whose labels must be from held-out data.",
    );
  return notes;
}
