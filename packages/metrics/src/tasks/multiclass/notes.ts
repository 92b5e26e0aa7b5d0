import { skewNotes } from "../../classification/skew-notes.ts";
import { isMissingText, mayBeMissingText, plainSpelling } from "../../classification/spelling.ts";
import type { ConfusionMatrix } from "../../core/confusion.ts";
import type { MetricValue } from "../../core/metric-value.ts";
import type { ClassReport, Note } from "../../core/report.ts";
import type { MulticlassSummary } from "./summary.ts";

/** With fewer labels, a model may have got them all wrong by chance. */
const LEAST_FOR_NO_SHARED = 10;
const LEAST_FOR_CONTRADICTION = 30;
const EXAMPLES = 3;

interface Figures {
  confusion: ConfusionMatrix;
  classes: ClassReport[];
  metrics: { kappa: MetricValue };
}

function examples(names: readonly string[]): string {
  const quoted = names.slice(0, EXAMPLES).map((name) => JSON.stringify(name));
  return quoted.join(", ") + (names.length > EXAMPLES ? ` and ${names.length - EXAMPLES} more` : "");
}

/** The groups of names that differ only in spelling. */
function spellings(names: readonly string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const name of names) groups.set(plainSpelling(name), [...(groups.get(plainSpelling(name)) ?? []), name]);
  return [...groups.values()].filter((group) => group.length > 1);
}

function nameNotes(summary: MulticlassSummary, { confusion: { classes: names, matrix }, classes }: Figures): Note[] {
  const labelled = classes.filter(({ support }) => support > 0).map((one) => one.class);
  const decided = new Set(names.filter((_, column) => matrix.some((row) => row[column])));
  const [misspelt, ...moreMisspelt] = spellings(names);
  const notes: Note[] = [];
  if (
    !labelled.some((name) => decided.has(name)) &&
    (misspelt || summary.labelled >= LEAST_FOR_NO_SHARED) &&
    decided.size > 0
  ) {
    const message = `No class is both a label and a prediction, so every prediction counts as wrong. The labels are ${examples(labelled)}, and the predictions are ${examples([...decided])}.`;
    notes.push({ code: "no-shared-classes", message });
  } else if (misspelt) {
    const more =
      moreMisspelt.length > 0 ? ` So do the spellings of ${examples(moreMisspelt.map(([name = ""]) => name))}.` : "";
    const message = `${examples(misspelt)} differ only in spelling, but count as different classes.${more}`;
    notes.push({ code: "class-spellings", message });
  }
  // A name that the model gives a score to is a class, and so is a None that it predicts.
  const missing = names.filter(
    (name) => !summary.sketches.has(name) && (isMissingText(name) || (mayBeMissingText(name) && !decided.has(name))),
  );
  if (missing.length > 0) {
    const message = `Text that looks like a missing value counts as a class: ${examples(missing)}. Send null, or leave the field out.`;
    notes.push({ code: "missing-as-class", message });
  }
  return notes;
}

/** Even the decisions alone, taken as scores, would have an AUC of about 0.5 + kappa / 2. */
function contradictionNotes({ labelled }: MulticlassSummary, { classes, metrics: { kappa } }: Figures): Note[] {
  const ranked = classes.filter(({ auc }) => auc.value !== null);
  const weight = ranked.reduce((sum, { support }) => sum + support, 0);
  const auc = ranked.reduce((sum, { support, auc }) => sum + support * (auc.value ?? 0), 0) / weight;
  const agreement = kappa.value ?? 0;
  if (labelled < LEAST_FOR_CONTRADICTION || agreement < 0.3 || !(auc < 0.5 + agreement / 5)) return [];
  const message =
    "The predictions match the labels far better than the scores do. Check that each score is under the name of its class.";
  return [{ code: "decisions-contradict-scores", message }];
}

export function multiclassNotes(summary: MulticlassSummary, figures: Figures): Note[] {
  return [
    ...nameNotes(summary, figures),
    ...contradictionNotes(summary, figures),
    ...skewNotes(figures.classes.map((one) => [one.class, one.support])),
  ];
}
