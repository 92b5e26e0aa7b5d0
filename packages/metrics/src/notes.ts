import type { BinarySource } from "./binary-metrics.ts";
import type { Confusion } from "./confusion.ts";
import type { MetricValue } from "./metric-value.ts";
import type { ScoreBins } from "./score-bins.ts";

/** Something that a reader should know before trusting a report's figures. */
export interface Note {
  code: string;
  message: string;
}

const SKEWED_SHARE = 0.85;

/** Warns when always giving the commonest answer would already look accurate. */
export function skewNotes(supports: readonly (readonly [name: string, weight: number])[]): Note[] {
  const whole = supports.reduce((sum, [, weight]) => sum + weight, 0);
  const [name, weight = 0] = supports.find(([, support]) => support >= SKEWED_SHARE * whole) ?? [];
  if (weight === 0) return [];
  if (weight === whole)
    return [{ code: "one-class", message: `Every label is ${name}, so there is nothing to rank against.` }];
  const message = `Always answering ${name} scores ${((100 * weight) / whole).toFixed(1)}% accuracy.`;
  return [{ code: "skewed-classes", message }];
}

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
