// The error rates of the release gate, and the labels that it needs. Each canary is polled until its first decision.
import { randomLcg } from "d3-random";
import type { Cases } from "../src/core/cases.ts";
import { pairedDifference, unpairedDifference } from "../src/difference.ts";
import { decideGate } from "../src/gate.ts";
import { drawVersions, type Population } from "./simulate.ts";

const TRIALS = Number(process.env.TRIALS ?? 400);
/** The labels of each version at each look: 10% more each time, from 50 to 140,000. */
const LOOKS = Array.from({ length: 84 }, (_, look) => Math.round(50 * 1.1 ** look));
const POOL = 600_000;

/** The edges make the candidate equal, the margin behind, and three margins behind. */
const SETTINGS: { metric: string; margin: number; population: Population; edges: number[] }[] = [
  { metric: "auc", margin: 0.01, population: { task: "binary" }, edges: [0, -0.0596, -0.1715] },
  { metric: "auc", margin: 0.03, population: { task: "binary" }, edges: [0, -0.1715, -0.4671] },
  {
    metric: "rmse",
    margin: 0.05 * Math.exp(0.25),
    population: { task: "regression", isHeavyTailed: true },
    edges: [0, 1 / 1.05 - 1, 1 / 1.15 - 1],
  },
];

const uniform = randomLcg(1);

/** Draws rows of a large pool as they are needed. It stands for the population, so its own difference is the truth. */
function sampler(...pools: Cases[]): (size: number) => Cases[] {
  const rows: number[] = [];
  return (size) => {
    while (rows.length < size) rows.push(Math.floor(POOL * uniform()));
    function pick(column: ArrayLike<number>): Float64Array {
      const picked = new Float64Array(size);
      for (let i = 0; i < size; i++) picked[i] = column[rows[i] ?? 0] ?? 0;
      return picked;
    }
    return pools.map(({ task, labels, decisions, outputs, weights }) => ({
      task,
      labels: pick(labels),
      decisions: pick(decisions),
      outputs: pick(outputs),
      weights: pick(weights),
    }));
  };
}

function poll(control: Cases, candidate: Cases, metric: string, margin: number, isPaired: boolean) {
  const samplers = isPaired ? [sampler(control, candidate)] : [sampler(control), sampler(candidate)];
  for (const labels of LOOKS) {
    const [a = control, b = candidate] = samplers.flatMap((sample) => sample(labels));
    const found = (isPaired ? pairedDifference : unpairedDifference)(a, b, metric, { sequential: true });
    const { decision } = decideGate(found, metric, margin);
    if (decision !== "wait") return { decision, labels };
  }
  return { decision: "wait", labels: Number.POSITIVE_INFINITY };
}

console.log(`${TRIALS} canaries a row. Labels are the candidate's, at the first decision.`);
console.log("metric\tmargin\tgap\tpaired\tpromote\trollback\twait\tmedian labels\t90th percentile");
for (const { metric, margin, population, edges } of SETTINGS) {
  for (const edge of edges) {
    const [control, candidate] = drawVersions({ ...population, edge }, POOL, uniform);
    const gap = Number(pairedDifference(control, candidate, metric).difference.value);
    for (const isPaired of [true, false]) {
      const runs = Array.from({ length: TRIALS }, () => poll(control, candidate, metric, margin, isPaired));
      const shares = ["promote", "rollback", "wait"].map(
        (kind) => `${((100 * runs.filter(({ decision }) => decision === kind).length) / TRIALS).toFixed(1)}%`,
      );
      const labels = Float64Array.from(runs, (run) => run.labels).sort();
      const needed = [0.5, 0.9].map((share) => labels[Math.floor(share * TRIALS)]);
      console.log([metric, margin.toFixed(3), gap.toFixed(4), isPaired, ...shares, ...needed].join("\t"));
    }
  }
}
