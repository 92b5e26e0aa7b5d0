// The delta method for the metrics that depend on a confusion matrix only through its diagonal and its margins.
import { type Cases, type Influence, squaredWeightAt, type Undefined } from "../../core/cases.ts";
import { effectiveSize } from "../../core/metric-value.ts";
import { unbiased } from "../../inference/influence.ts";
import { at } from "../../numeric/at.ts";

/** Shares of all weight, by class. */
interface Margins {
  hits: Float64Array;
  labelled: Float64Array;
  decided: Float64Array;
}

/** A metric, and its derivative by the share of one cell. */
type Gradient = { value: number; slope(label: number, decision: number): number } | Undefined;

const sum = (values: Float64Array): number => values.reduce((all, one) => all + one, 0);
const dot = (a: Float64Array, b: Float64Array): number => a.reduce((all, one, i) => all + one * at(b, i), 0);
const hasOneClass = (shares: Float64Array): boolean => shares.filter((share) => share > 0).length < 2;

/** A rare class hardly moves these metrics, so their size is that of the largest class or of all the others together. */
function influenceOfMargins(cases: Cases, gradient: (margins: Margins) => Gradient): Influence | Undefined {
  const { labels, decisions, weights } = cases;
  let classes = 0;
  for (let row = 0; row < labels.length; row++)
    classes = Math.max(classes, at(labels, row) + 1, at(decisions, row) + 1);
  const column = () => new Float64Array(classes);
  const [hits, labelled, decided, squares] = [column(), column(), column(), column()];
  for (let row = 0; row < labels.length; row++) {
    const [label, decision, weight] = [at(labels, row), at(decisions, row), at(weights, row)];
    labelled[label] = at(labelled, label) + weight;
    decided[decision] = at(decided, decision) + weight;
    squares[label] = at(squares, label) + squaredWeightAt(cases, row);
    if (label === decision) hits[label] = at(hits, label) + weight;
  }
  const [weight, squaredWeight] = [sum(labelled), sum(squares)];
  const shares = (sums: Float64Array) => sums.map((one) => one / weight);
  const found = gradient({ hits: shares(hits), labelled: shares(labelled), decided: shares(decided) });
  if (found.value === null) return found;
  const slopes = new Float64Array(labels.length).map((_, row) => found.slope(at(labels, row), at(decisions, row)));
  const mean = slopes.reduce((all, slope, row) => all + slope * at(weights, row), 0) / weight;
  const largest = labelled.reduce((top, one, i) => (one > at(labelled, top) ? i : top), 0);
  const [own, ownSquares] = [at(labelled, largest), at(squares, largest)];
  const [all, others] = [effectiveSize(weight, squaredWeight), effectiveSize(weight - own, squaredWeight - ownSquares)];
  const scale = unbiased(all) / weight;
  return { value: found.value, size: Math.min(all, others), effects: slopes.map((slope) => (slope - mean) * scale) };
}

export const weightedF1Influence = (cases: Cases) =>
  influenceOfMargins(cases, ({ hits, labelled, decided }) => {
    const wholes = labelled.map((share, i) => share + at(decided, i));
    const f1 = hits.map((share, i) => share && (2 * share) / at(wholes, i));
    const part = labelled.map((share, i) => share && share / at(wholes, i));
    return {
      value: dot(labelled, f1),
      slope: (label, decision) =>
        at(f1, label) * (1 - at(part, label)) -
        at(f1, decision) * at(part, decision) +
        (label === decision ? 2 * at(part, label) : 0),
    };
  });

export const kappaInfluence = (cases: Cases) =>
  influenceOfMargins(cases, ({ hits, labelled, decided }) => {
    if (hasOneClass(labelled.map((share, i) => share + at(decided, i)))) return { value: null, reason: "one-class" };
    const chance = dot(labelled, decided);
    const value = (sum(hits) - chance) / (1 - chance);
    return {
      value,
      slope: (label, decision) =>
        (Number(label === decision) - (1 - value) * (at(decided, label) + at(labelled, decision))) / (1 - chance),
    };
  });

export const mccInfluence = (cases: Cases) =>
  influenceOfMargins(cases, ({ hits, labelled, decided }) => {
    if (hasOneClass(labelled)) return { value: null, reason: "one-class" };
    if (hasOneClass(decided)) return { value: null, reason: "one-sided-decisions" };
    const [ofLabels, ofDecisions] = [1 - dot(labelled, labelled), 1 - dot(decided, decided)];
    const scale = Math.sqrt(ofLabels * ofDecisions);
    const value = (sum(hits) - dot(labelled, decided)) / scale;
    return {
      value,
      slope: (label, decision) =>
        (Number(label === decision) - at(decided, label) - at(labelled, decision)) / scale +
        value * (at(labelled, label) / ofLabels + at(decided, decision) / ofDecisions),
    };
  });
