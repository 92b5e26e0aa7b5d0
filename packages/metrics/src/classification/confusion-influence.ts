// The influence of each sample on the metrics of a confusion matrix.
import type { Cases, Influence, Undefined } from "../core/cases.ts";
import type { Confusion } from "../core/confusion.ts";
import { classSizes } from "../inference/influence.ts";
import { at } from "../numeric/at.ts";
import { confusionRates } from "./confusion.ts";

const CELLS = ["tn", "fp", "fn", "tp"] as const;
const NUDGE = 1e-4;

/** The delta method for any rate of a 2-by-2 matrix, with slopes by central differences. */
export function matrixInfluence(cases: Cases, metric: "balancedAccuracy" | "f1" | "mcc"): Influence | Undefined {
  const cellOf = (row: number): number => 2 * at(cases.labels, row) + at(cases.decisions, row);
  const matrix: Confusion = { tp: 0, fp: 0, fn: 0, tn: 0 };
  const effects = new Float64Array(cases.labels.length);
  for (let row = 0; row < effects.length; row++) matrix[CELLS[cellOf(row)] ?? "tn"] += at(cases.weights, row);
  const found = confusionRates(matrix)[metric];
  if (found.value === null) return found;
  const slopes = CELLS.map((cell) => {
    const nudged = (by: number): number => confusionRates({ ...matrix, [cell]: matrix[cell] * by })[metric].value ?? 0;
    return matrix[cell] && (nudged(1 + NUDGE) - nudged(1 - NUDGE)) / (2 * NUDGE * matrix[cell]);
  });
  const [negative, positive] = classSizes(cases);
  const size = Math.min(negative?.size ?? 0, positive?.size ?? 0);
  return { value: found.value, size, effects: effects.map((_, row) => at(slopes, cellOf(row))) };
}

/**
 * The mean over classes of hits / (a blend of the class's labels and its decisions): `ofLabels` is 1 for recall, 0 for
 * precision and 0.5 for F1. With `onlyLabelled`, a class that was only ever decided is left out.
 */
export function macroInfluence(cases: Cases, ofLabels: number, onlyLabelled = false): Influence {
  const { labels, decisions, weights } = cases;
  const tallies: { hits: number; whole: number }[] = [];
  function tally(name: number) {
    const found = tallies[name] ?? { hits: 0, whole: 0 };
    tallies[name] = found;
    return found;
  }
  for (let row = 0; row < labels.length; row++) {
    const weight = at(weights, row);
    if (weight === 0) continue;
    tally(at(labels, row)).whole += ofLabels * weight;
    tally(at(decisions, row)).whole += (1 - ofLabels) * weight;
    if (labels[row] === decisions[row]) tally(at(labels, row)).hits += weight;
  }
  const counted = tallies.filter(({ whole }) => whole > 0 || !onlyLabelled);
  const value = counted.reduce((sum, { hits, whole }) => sum + (whole && hits / whole), 0) / counted.length;
  const pull = ({ hits, whole }: { hits: number; whole: number }): number => whole && hits / whole / whole;
  const effects = new Float64Array(labels.length).map((_, row) => {
    const [own, decided] = [tallies[at(labels, row)], tallies[at(decisions, row)]];
    if (!own || !decided) return 0;
    const hit = own === decided ? own.whole && 1 / own.whole : 0;
    return (hit - ofLabels * pull(own) - (1 - ofLabels) * pull(decided)) / counted.length;
  });
  const size = classSizes(cases).reduce((least, one) => Math.min(least, one.size || least), Number.MAX_VALUE);
  return { value, size, effects };
}
