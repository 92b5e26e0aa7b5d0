// The population stability index of a model's outputs, which needs no labels.
import type { Summary } from "./core/summary.ts";
import type { ScoreBins } from "./sketches/score-bins.ts";
import { binWeights, quantileEdges } from "./sketches/score-edges.ts";
import { taskDefinition } from "./tasks/registry.ts";

const BINS = 10;
/** Added to every bin's count, so that an empty one has a finite logarithm. */
const PRIOR = 0.5;

const outputsOf = (summary: Summary) => taskDefinition(summary.task).outputs(summary);

function ignoringLabels(bins: ScoreBins): ScoreBins {
  const weights = bins.positive.map((weight, i) => weight + (bins.negative[i] ?? 0) + (bins.unlabelled[i] ?? 0));
  return { ...bins, positive: weights, negative: weights };
}

/** Every prediction's score or value, labelled or not, in both class columns. Undefined where outputs are not numbers. */
export function allScores(summary: Summary): ScoreBins | undefined {
  const outputs = outputsOf(summary);
  return outputs instanceof Map ? undefined : ignoringLabels(outputs);
}

/** The baseline's deciles. One more edge above an exact baseline's top score shows a move away from a constant. */
function edgesOf(baseline: Summary): number[] {
  const scores = allScores(baseline);
  const top = scores?.scores.at(-1);
  if (!scores || top === undefined) return [];
  const edges = quantileEdges([scores], BINS);
  return scores.exact && edges.at(-1) === top ? [...edges, top + (Math.abs(top) || 1) * 1e-9] : edges;
}

/** The weight of predictions in each bin, and their number. */
interface OutputHistogram {
  weights: Map<string | number, number>;
  size: number;
}

/** Bins summaries by the baseline's deciles of the score or value or, where outputs are not numbers, by decided class. */
export function outputBinner(baseline: Summary): (summary: Summary) => OutputHistogram {
  const edges = edgesOf(baseline);
  return (summary) => {
    const [outputs, size] = [outputsOf(summary), summary.predictions];
    if (outputs instanceof Map) return { weights: outputs, size };
    const weights = new Float64Array(edges.length + 1);
    binWeights(ignoringLabels(outputs), edges, weights, new Float64Array(weights.length));
    return { weights: new Map(weights.entries()), size };
  };
}

export function addHistograms(all: readonly OutputHistogram[]): OutputHistogram {
  const weights: OutputHistogram["weights"] = new Map();
  for (const histogram of all)
    for (const [key, weight] of histogram.weights) weights.set(key, (weights.get(key) ?? 0) + weight);
  return { weights, size: all.reduce((sum, { size }) => sum + size, 0) };
}

export interface Psi {
  value: number;
  /** What it would be on average if nothing had changed, from the sizes of the two samples alone. */
  noise: number;
}

/** The population stability index: the sum over bins of (q - p) ln(q / p). */
export function outputPsi(before: OutputHistogram, after: OutputHistogram): Psi {
  const keys = [...addHistograms([before, after]).weights].flatMap(([key, weight]) => (weight > 0 ? key : []));
  const shares = ({ weights, size }: OutputHistogram): number[] => {
    const total = keys.reduce<number>((sum, key) => sum + (weights.get(key) ?? 0), 0) || 1;
    return keys.map((key) => (((weights.get(key) ?? 0) / total) * size + PRIOR) / (size + PRIOR * keys.length));
  };
  const [p, q] = [shares(before), shares(after)];
  return {
    value: p.reduce((sum, share, i) => sum + ((q[i] ?? 0) - share) * Math.log((q[i] ?? 0) / share), 0),
    noise: Math.max(keys.length - 1, 0) * (1 / before.size + 1 / after.size),
  };
}
