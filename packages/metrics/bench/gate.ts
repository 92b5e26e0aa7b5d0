// The error rates of the release gate, and the labels that it needs. Each canary is polled until its first decision.
import { randomLcg } from "d3-random";
import type { Cases } from "../src/core/cases.ts";
import { pairedDifference, unpairedDifference } from "../src/difference.ts";
import { decideGate } from "../src/gate.ts";
import { createSummary } from "../src/index.ts";
import { drawVersions, type Population, summaryOf } from "./simulate.ts";

const TRIALS = Number(process.env.TRIALS ?? 200);
/** The labels of each version at each look: 20% more each time, from 50 to 150,000. */
const LOOKS = Array.from({ length: 45 }, (_, look) => Math.round(50 * 1.2 ** look));
const POOL = 600_000;

/** The edges make the candidate equal, the margin behind, and three margins behind. */
const SETTINGS: { metric: string; margin: number; population: Population; edges: number[] }[] = [
  { metric: "auc", margin: 0.01, population: { task: "binary", steps: 500 }, edges: [0, -0.0596, -0.1715] },
  {
    metric: "rmse",
    margin: 0.05 * Math.exp(0.25),
    population: { task: "regression", isHeavyTailed: true },
    edges: [0, 1 / 1.05 - 1, 1 / 1.15 - 1],
  },
];

const uniform = randomLcg(1);

/** The pool stands for the population, so its own difference is the truth. */
const drawRows = (length: number): number[] => Array.from({ length }, () => Math.floor(POOL * uniform()));

function pick({ task, labels, decisions, outputs, weights }: Cases, rows: number[]): Cases {
  function column(from: ArrayLike<number>): Float64Array {
    const picked = new Float64Array(rows.length);
    for (let i = 0; i < rows.length; i++) picked[i] = from[rows[i] ?? 0] ?? 0;
    return picked;
  }
  return {
    task,
    labels: column(labels),
    decisions: column(decisions),
    outputs: column(outputs),
    weights: column(weights),
  };
}

/** As on a server, a paired test reads the rows and an unpaired one reads two summaries. */
function poll(control: Cases, candidate: Cases, metric: string, margin: number, isPaired: boolean) {
  const [a, b] = [createSummary(control.task), createSummary(control.task)];
  let rows: number[] = [];
  function look(labels: number) {
    if (isPaired) {
      rows = rows.concat(drawRows(labels - rows.length));
      return pairedDifference(pick(control, rows), pick(candidate, rows), metric, { sequential: true });
    }
    a.merge(summaryOf(pick(control, drawRows(labels - a.labelled))));
    b.merge(summaryOf(pick(candidate, drawRows(labels - b.labelled))));
    return unpairedDifference(a, b, metric, { sequential: true });
  }
  for (const labels of LOOKS) {
    const { decision } = decideGate(look(labels), metric, margin);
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
