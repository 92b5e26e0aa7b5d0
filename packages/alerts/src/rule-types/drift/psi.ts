import { BinarySummary, MulticlassSummary, RegressionSummary, type ScoreBins, type Summary } from "@rocwatch/metrics";
import { binWeights, quantileEdges } from "../drop/statistics/score-edges.ts";

const PARTS = 10;
/** Added to every part's count, so that an empty one has a finite logarithm. */
const PRIOR = 0.5;

/** Every prediction's score or value, labelled or not, in both class columns. */
export function allScores(summary: Summary): ScoreBins | undefined {
  const sketch =
    summary instanceof BinarySummary ? summary.sketch : summary instanceof RegressionSummary && summary.values;
  if (!sketch) return undefined;
  const bins = sketch.bins();
  const weights = bins.positive.map((weight, i) => weight + (bins.negative[i] ?? 0) + (bins.unlabelled[i] ?? 0));
  return { ...bins, positive: weights, negative: weights };
}

function decidedClasses(summary: Summary): Map<string | number, number> {
  const weights = new Map<string, number>();
  const rows = summary instanceof MulticlassSummary ? [...summary.rows.values(), ...summary.unlabelled.values()] : [];
  for (const row of rows)
    for (const [name, weight] of row.decisions()) weights.set(name, (weights.get(name) ?? 0) + weight);
  return weights;
}

/** The baseline's deciles. One more edge above an exact baseline's top score shows a move away from a constant. */
function edgesOf(baseline: Summary): number[] {
  const scores = allScores(baseline);
  const top = scores?.scores.at(-1);
  if (!scores || top === undefined) return [];
  const edges = quantileEdges([scores], PARTS);
  return scores.exact && edges.at(-1) === top ? [...edges, top + (Math.abs(top) || 1) * 1e-9] : edges;
}

/** Some predictions' weight in each part of the distribution, and how many they are. */
export interface Parts {
  weights: Map<string | number, number>;
  size: number;
}

/** Cuts summaries into the baseline's deciles of the score or value, or a multiclass model's decided classes. */
export function partsBy(baseline: Summary): (summary: Summary) => Parts {
  const edges = edgesOf(baseline);
  return (summary) => {
    const scores = allScores(summary);
    const weights = new Float64Array(edges.length + 1);
    if (scores) binWeights(scores, edges, weights, new Float64Array(weights.length));
    return { weights: scores ? new Map(weights.entries()) : decidedClasses(summary), size: summary.predictions };
  };
}

export function addParts(all: readonly Parts[]): Parts {
  const weights: Parts["weights"] = new Map();
  for (const parts of all)
    for (const [key, weight] of parts.weights) weights.set(key, (weights.get(key) ?? 0) + weight);
  return { weights, size: all.reduce((sum, { size }) => sum + size, 0) };
}

export interface Psi {
  value: number;
  /** What it would be on average if nothing had changed, from the sizes of the two samples alone. */
  noise: number;
}

/** The population stability index: the sum over parts of (q - p) ln(q / p). */
export function psi(before: Parts, after: Parts): Psi {
  const keys = [...addParts([before, after]).weights].flatMap(([key, weight]) => (weight > 0 ? key : []));
  const shares = ({ weights, size }: Parts): number[] => {
    const total = keys.reduce<number>((sum, key) => sum + (weights.get(key) ?? 0), 0) || 1;
    return keys.map((key) => (((weights.get(key) ?? 0) / total) * size + PRIOR) / (size + PRIOR * keys.length));
  };
  const [p, q] = [shares(before), shares(after)];
  return {
    value: p.reduce((sum, share, i) => sum + ((q[i] ?? 0) - share) * Math.log((q[i] ?? 0) / share), 0),
    noise: Math.max(keys.length - 1, 0) * (1 / before.size + 1 / after.size),
  };
}
