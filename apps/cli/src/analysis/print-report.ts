import type { EventFile } from "@rocwatch/files";
import { type Confusion, type ConfusionMatrix, confusionRates, type ThresholdChoice } from "@rocwatch/metrics";
import { asMatrix } from "@rocwatch/metrics/internal";
import { taskModule } from "@rocwatch/monitor/offline";
import { printable } from "../errors.ts";
import { counted } from "../files/reading.ts";
import { amount, detail, figure, printSections, type Section, table, value, why } from "../terminal/printing.ts";
import type { Evaluation } from "./evaluation.ts";

const MAX_CLASSES_IN_MATRIX = 20;

function matrixLines(confusion: Confusion | ConfusionMatrix): string[] {
  const { classes, matrix } = asMatrix(confusion);
  if (classes.length > MAX_CLASSES_IN_MATRIX)
    return [`  ${classes.length} classes are too many to print; --json has the matrix.`];
  return table([
    ["label \\ decided", ...classes],
    ...classes.map((name, i) => [name, ...(matrix[i] ?? []).map(amount)]),
  ]);
}

/** Thresholds are printed in full, since a rounded one could decide differently. */
function choiceRow(title: string, choice: ThresholdChoice): string[] {
  if (choice.value === null) return [`${title} (${why(choice.reason)})`, "—", "—", "—", "—"];
  const { precision, recall } = confusionRates(choice);
  const threshold = Number.isFinite(choice.threshold) ? String(choice.threshold) : "above all scores";
  return [title, threshold, figure(choice.value), value(precision), value(recall)];
}

function thresholdLines({ fBeta, youden, cost, range }: NonNullable<Evaluation["thresholds"]>): string[] {
  const rows = [choiceRow(`best F${fBeta.beta}`, fBeta), choiceRow("best Youden's J", youden)];
  if (cost) rows.push(choiceRow(`least cost (FP ${cost.falsePositive}, FN ${cost.falseNegative})`, cost));
  const floors = `precision at ${range.precision} and recall at ${range.recall} or more`;
  const verdict = range.found
    ? `Thresholds from ${range.low} to ${range.high} keep ${floors}.`
    : `No threshold keeps ${floors}.`;
  return [...table([["", "threshold", "reaches", "precision", "recall"], ...rows]), `  ${verdict}`];
}

export function printReport(evaluation: Evaluation, files: EventFile[]): string {
  const { task, predictions, labelled, threshold, confusion, metrics, classes, thresholds, segments, notes } =
    evaluation;
  const perSegment = taskModule(task).segmentMetrics;
  const sections: Section[] = [
    [
      `${counted(predictions, `${task} prediction`)}, ${amount(labelled)} labelled`,
      files.map(({ name, description }) => printable(`  ${name}: ${description}`)),
    ],
    [`Confusion matrix${threshold == null ? "" : ` at threshold ${threshold}`}`, confusion && matrixLines(confusion)],
    [
      "Metrics",
      table(
        [
          ["", "value", "95% interval"],
          ...Object.entries(metrics).map(([name, metric]) => [name, value(metric), detail(metric)]),
        ],
        true,
      ),
    ],
    [
      "Classes",
      classes &&
        table([
          ["", "support", "precision", "recall", "f1", "auc"],
          ...classes.map((one) => [
            one.class,
            amount(one.support),
            ...[one.precision, one.recall, one.f1, one.auc].map(value),
          ]),
        ]),
    ],
    ["Suggested thresholds", thresholds && thresholdLines(thresholds)],
    [
      "Segments",
      segments &&
        table([
          ["", "labelled", ...perSegment],
          ...segments.map((one) => [
            one.segment,
            amount(one.labelled),
            ...perSegment.map((name) => value(one.metrics[name])),
          ]),
        ]),
    ],
    ["Notes", notes.map(({ message }) => printable(`  ${message}`))],
  ];
  return printSections(sections);
}
