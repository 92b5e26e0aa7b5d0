import { skewNotes } from "../../classification/skew-notes.ts";
import type { Confusion } from "../../core/confusion.ts";
import type { MetricValue } from "../../core/metric-value.ts";
import type { Note } from "../../core/report.ts";
import type { ScoreBins } from "../../sketches/score-bins.ts";
import type { BinarySource } from "./source.ts";

/** Among the labelled. */
function hasTwoScores({ positive, negative }: ScoreBins): boolean {
  let scores = 0;
  for (let bin = 0; bin < positive.length && scores <= 2; bin++) if (positive[bin] || negative[bin]) scores++;
  return scores === 2;
}

export function binaryNotes(source: BinarySource, { tp, fp, fn, tn }: Confusion, auc?: MetricValue): Note[] {
  const notes = skewNotes([
    ["positive", tp + fn],
    ["negative", fp + tn],
  ]);
  if (auc?.value != null && (auc.high ?? 1) < 0.5) {
    notes.push({
      code: "inverted-scores",
      message: "AUC is clearly under 0.5: the positive class is probably swapped.",
    });
  }
  if (source.labelled > 2 && hasTwoScores(source.bins())) {
    const message = "There are only two distinct scores, so the ROC curve is one corner. Send scores, not decisions.";
    notes.push({ code: "hard-labels", message });
  }
  if (source.labelled > 1 && (tp + fp === 0) !== (fn + tn === 0)) {
    const message = `Every labelled score is ${tp + fp === 0 ? "below" : "at or above"} the threshold.`;
    notes.push({ code: "one-sided-threshold", message });
  }
  return notes;
}
