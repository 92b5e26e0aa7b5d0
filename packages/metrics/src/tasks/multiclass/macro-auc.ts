// The mean over classes of each one's AUC against the rest.
import { type Placements, placements } from "../../classification/roc-auc.ts";
import { aucInfluence } from "../../classification/score-influence.ts";
import { type Cases, type Estimate, type Influence, squaredWeightAt, type Undefined } from "../../core/cases.ts";
import { classSizes } from "../../inference/influence.ts";
import { at } from "../../numeric/at.ts";
import { countBelow, total } from "../../sketches/score-bins.ts";
import { ScoreSketch } from "../../sketches/score-sketch.ts";
import { type ClassTally, classTallies } from "./class-tallies.ts";
import type { MulticlassSummary } from "./summary.ts";

/** One class against the rest, with the scores of 0 that its sketch leaves out put back. Null without both sides. */
export function classPlacements(
  summary: MulticlassSummary,
  { name, tp, fp, fn, tn, sizes }: ClassTally,
): (Placements & { exact: boolean }) | null {
  if (sizes.positive === 0 || sizes.negative === 0) return null;
  const bins = (summary.sketches.get(name) ?? new ScoreSketch(64)).bins();
  const zero = countBelow(bins.scores, 0);
  const withZeros = (column: Float64Array, weight: number): Float64Array => {
    const longer = new Float64Array(column.length + 1).fill(Math.max(weight - total(column), 0), zero, zero + 1);
    longer.set(column.subarray(0, zero));
    longer.set(column.subarray(zero), zero + 1);
    return longer;
  };
  const found = placements(withZeros(bins.positive, tp + fn), withZeros(bins.negative, fp + tn));
  return found && { ...found, exact: bins.exact };
}

/**
 * A summary keeps each class's scores apart, so it does not know how the classes' AUCs vary together, and this variance
 * is an upper bound. Classes are independent in their positives, and are taken to move as one in their negatives.
 */
export function macroAucEstimate(summary: MulticlassSummary): Omit<Estimate, "value"> {
  let [classes, size, ofPositives, ofNegatives, ofBoth] = [0, Number.MAX_VALUE, 0, 0, 0];
  for (const tally of classTallies(summary)) {
    const found = classPlacements(summary, tally);
    if (!found) continue;
    const { positive, negative } = tally.sizes;
    const own = found.positiveVariance / Math.max(positive - 1, 1);
    const others = found.negativeVariance / Math.max(negative - 1, 1);
    classes++;
    size = Math.min(size, positive, negative);
    ofPositives += own;
    ofNegatives += Math.sqrt(others);
    ofBoth += Math.sqrt(own + others);
  }
  return { size, variance: (Math.min(Math.sqrt(ofPositives) + ofNegatives, ofBoth) / classes) ** 2 };
}

/** DeLong's placements, averaged over the classes. Rows that gave a class no score are one tie, so this is O(scores). */
export function macroAucInfluence(cases: Cases): Influence | Undefined {
  const { labels, weights, classScores } = cases;
  if (!classScores) return { value: null, reason: "no-scores" };
  const sizes = classSizes(cases);
  const labelled = [...sizes.keys()].filter((name) => sizes[name]?.weight);
  if (labelled.length < 2) return { value: null, reason: "one-class" };
  const squaresOf = ({ weight, size }: { weight: number; size: number }) => size && (weight * weight) / size;
  const weight = sizes.reduce((sum, one) => sum + one.weight, 0);
  const squares = sizes.reduce((sum, one) => sum + squaresOf(one), 0);

  const effects = new Float64Array(labels.length);
  /** What every row gets as an unscored negative, and what a row of each class gets besides as an unscored positive. */
  let ofAll = 0;
  const ofOwn = new Float64Array(sizes.length);
  let value = 0;
  for (const name of labelled) {
    const { rows = [], scores = [] } = classScores[name] ?? {};
    const own = sizes[name] ?? { weight: 0, size: 0 };
    // The first two rows stand for the unscored negatives and positives.
    const column = (negative: number, positive: number, ofRow: (row: number, i: number) => number) =>
      new Float64Array(rows.length + 2).map((_, i) =>
        i > 1 ? ofRow(at(rows, i - 2), i - 2) : i ? positive : negative,
      );
    const sides = column(0, 1, (row) => Number(labels[row] === name));
    const lessScored = (all: Float64Array) => {
      for (let i = 2; i < all.length; i++) all[at(sides, i)] = Math.max(at(all, at(sides, i)) - at(all, i), 0);
      return all;
    };
    const found = aucInfluence({
      task: "binary",
      labels: sides,
      decisions: sides,
      outputs: column(0, 0, (_, i) => at(scores, i)),
      weights: lessScored(column(weight - own.weight, own.weight, (row) => at(weights, row))),
      squaredWeights: lessScored(
        column(squares - squaresOf(own), squaresOf(own), (row) => squaredWeightAt(cases, row)),
      ),
    });
    if (found.value === null) return found;
    value += found.value;
    ofAll += at(found.effects, 0);
    ofOwn[name] = at(found.effects, 1) - at(found.effects, 0);
    for (let i = 0; i < rows.length; i++)
      effects[at(rows, i)] = at(effects, at(rows, i)) + at(found.effects, i + 2) - at(found.effects, at(sides, i + 2));
  }
  return {
    value: value / labelled.length,
    size: labelled.reduce((least, name) => Math.min(least, sizes[name]?.size ?? 0), Number.MAX_VALUE),
    effects: effects.map((effect, row) => (effect + ofAll + at(ofOwn, at(labels, row))) / labelled.length),
  };
}
