// The influence of each sample on the metrics of a confusion matrix.
import type { Cases, Influence, Undefined } from "../core/cases.ts";
import type { Confusion } from "../core/confusion.ts";
import { classSizes } from "../inference/influence.ts";
import { at } from "../numeric/at.ts";
import { confusionRates } from "./confusion.ts";

const CELLS = ["tn", "fp", "fn", "tp"] as const;
const RELATIVE_STEP = 1e-4;

/** The delta method for any rate of a 2-by-2 matrix, with slopes by central differences. */
export function matrixInfluence(cases: Cases, metric: "balancedAccuracy" | "f1" | "mcc"): Influence | Undefined {
  const cellOf = (row: number): number => 2 * at(cases.labels, row) + at(cases.decisions, row);
  const matrix: Confusion = { tp: 0, fp: 0, fn: 0, tn: 0 };
  const effects = new Float64Array(cases.labels.length);
  for (let row = 0; row < effects.length; row++) matrix[CELLS[cellOf(row)] ?? "tn"] += at(cases.weights, row);
  const found = confusionRates(matrix)[metric];
  if (found.value === null) return found;
  const slopes = CELLS.map((cell) => {
    const scaled = (by: number): number => confusionRates({ ...matrix, [cell]: matrix[cell] * by })[metric].value ?? 0;
    return matrix[cell] && (scaled(1 + RELATIVE_STEP) - scaled(1 - RELATIVE_STEP)) / (2 * RELATIVE_STEP * matrix[cell]);
  });
  const [negative, positive] = classSizes(cases);
  const size = Math.min(negative?.size ?? 0, positive?.size ?? 0);
  return { value: found.value, size, effects: effects.map((_, row) => at(slopes, cellOf(row))) };
}

/**
 * The mean over classes of hits / (a blend of the class's labels and its decisions): `recallWeight` is 1 for recall,
 * 0 for precision and 0.5 for F1. With `onlyLabelled`, a class that was only ever decided is left out.
 */
export function macroInfluence(cases: Cases, recallWeight: number, onlyLabelled = false): Influence {
  const { labels, decisions, weights } = cases;
  const tallies: { hits: number; denominator: number }[] = [];
  function tally(name: number) {
    const found = tallies[name] ?? { hits: 0, denominator: 0 };
    tallies[name] = found;
    return found;
  }
  for (let row = 0; row < labels.length; row++) {
    const weight = at(weights, row);
    if (weight === 0) continue;
    tally(at(labels, row)).denominator += recallWeight * weight;
    tally(at(decisions, row)).denominator += (1 - recallWeight) * weight;
    if (labels[row] === decisions[row]) tally(at(labels, row)).hits += weight;
  }
  const counted = tallies.filter(({ denominator }) => denominator > 0 || !onlyLabelled);
  const value =
    counted.reduce((sum, { hits, denominator }) => sum + (denominator && hits / denominator), 0) / counted.length;
  const slope = ({ hits, denominator }: { hits: number; denominator: number }): number =>
    denominator && hits / denominator / denominator;
  const effects = new Float64Array(labels.length).map((_, row) => {
    const [own, decided] = [tallies[at(labels, row)], tallies[at(decisions, row)]];
    if (!own || !decided) return 0;
    const hit = own === decided ? own.denominator && 1 / own.denominator : 0;
    return (hit - recallWeight * slope(own) - (1 - recallWeight) * slope(decided)) / counted.length;
  });
  const size = classSizes(cases).reduce((least, one) => Math.min(least, one.size || least), Number.MAX_VALUE);
  return { value, size, effects };
}
