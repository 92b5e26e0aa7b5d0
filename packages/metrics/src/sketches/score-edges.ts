// Coarse bins that consecutive time buckets share, so that their histograms can be added. About 64 bins cost under 0.001 of AUC.
import { countBelow, type ScoreBins } from "./score-bins.ts";

type Weights = Float64Array | Float32Array;

const QUANTILES = 64;
const SAMPLED_SCORES = 20_000;
const MAX_EDGES = 500;
/** A run of buckets with at least `MIN_RUN` scores gets extra edges if one bin would hold over `MAX_BIN_SHARE` of them. */
const MIN_RUN = 48;
const MAX_BIN_SHARE = 0.25;

interface Point {
  score: number;
  positive: number;
  negative: number;
}

/** The labelled bins, joined in runs so that there are at most about `limit`. A run is placed at its lowest score. */
function pointsOf({ scores, positive, negative }: ScoreBins, limit: number): Point[] {
  const points: Point[] = [];
  const run = Math.ceil(scores.length / limit);
  for (let first = 0; first < scores.length; first += run) {
    const point = { score: scores[first] ?? 0, positive: 0, negative: 0 };
    for (let bin = first; bin < first + run; bin++) {
      point.positive += positive[bin] ?? 0;
      point.negative += negative[bin] ?? 0;
    }
    if (point.positive + point.negative > 0) points.push(point);
  }
  return points;
}

/** Quantiles of an even mixture of the two classes, so that a rare class gets as many bins as a common one. */
function quantiles(points: Point[], parts: number): number[] {
  const positives = points.reduce((sum, point) => sum + point.positive, 0) || 1;
  const negatives = points.reduce((sum, point) => sum + point.negative, 0) || 1;
  const edges: number[] = [];
  let filled = 0;
  for (const { score, positive, negative } of points.sort((a, b) => a.score - b.score)) {
    const share = (positive / positives + negative / negatives) / 2;
    if (filled + share > 1 / parts) {
      if (edges.at(-1) !== score) edges.push(score);
      filled = 0;
    }
    filled += share;
  }
  return edges;
}

function binOf(edges: readonly number[], score: number): number {
  const below = countBelow(edges, score);
  return edges[below] === score ? below + 1 : below;
}

function hasOverfullBin(edges: readonly number[], scores: Set<number>): boolean {
  const counts = new Int32Array(edges.length + 1);
  for (const score of scores) {
    const bin = binOf(edges, score);
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  return counts.some((count) => count > MAX_BIN_SHARE * scores.size);
}

function sample(buckets: readonly ScoreBins[]): Point[][] {
  const limit = Math.max(2 * MIN_RUN, SAMPLED_SCORES / buckets.length);
  return buckets.map((bins) => pointsOf(bins, limit));
}

/** Ascending edges that cut the buckets' labelled weight into about this many equal parts. */
export function quantileEdges(buckets: readonly ScoreBins[], parts: number): number[] {
  return quantiles(sample(buckets).flat(), parts);
}

/** Scores that have moved to a new range would share a bin and read as a collapse of AUC, so extra edges are added for them. */
function withExtraEdges(known: readonly number[], points: Point[][]): number[] {
  let edges = [...known];
  let run: Point[] = [];
  for (const bucket of points.toReversed()) {
    run = run.concat(bucket);
    if (run.length < MIN_RUN) continue;
    const scores = new Set(run.map((point) => point.score));
    if (edges.length < MAX_EDGES && hasOverfullBin(edges, scores)) {
      edges = [...new Set([...edges, ...quantiles(run, 32)])].sort((a, b) => a - b);
    }
    run = [];
  }
  return edges;
}

/** Ascending edges for consecutive buckets. Most edges are quantiles of `reference`. */
export function chooseEdges(buckets: readonly ScoreBins[], reference = buckets): number[] {
  return withExtraEdges(quantileEdges(reference, QUANTILES), sample(buckets));
}

export function needsMoreEdges(edges: readonly number[], buckets: readonly ScoreBins[]): boolean {
  return withExtraEdges(edges, sample(buckets)).length > edges.length;
}

/** Adds the weights to `positive` and `negative`, which have one more element than there are edges. */
export function binWeights(bins: ScoreBins, edges: readonly number[], positive: Weights, negative: Weights): void {
  let bin = 0;
  for (let i = 0; i < bins.scores.length; i++) {
    while (bin < edges.length && (edges[bin] ?? 0) <= (bins.scores[i] ?? 0)) bin++;
    positive[bin] = (positive[bin] ?? 0) + (bins.positive[i] ?? 0);
    negative[bin] = (negative[bin] ?? 0) + (bins.negative[i] ?? 0);
  }
}
