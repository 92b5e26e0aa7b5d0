// Simulated models for the benchmarks and the tests of intervals.
import { randomNormal } from "d3-random";
import type { Cases } from "../src/core/cases.ts";
import { createSummary, type Summary, type Task } from "../src/index.ts";

export interface Population {
  task: Task;
  /** How much better the second version is: in standard deviations of its margin or, for regression, as a share. */
  edge?: number;
  /** The share of positives. */
  positives?: number;
  /** Keeps one in four of the label 0, or of the small labels, with a weight of 4. */
  isSampled?: boolean;
  /** Rounds scores to this many steps. */
  steps?: number;
  /** Added to every logit, so that scores are not calibrated. */
  offset?: number;
  /** Gives regression errors a log-normal scale, and so a heavy tail. */
  isHeavyTailed?: boolean;
}

const CLASSES = [0, 1, 2, 3];
const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** Two versions on the same samples, whose noise has a correlation of 0.64. A binary model's AUC is 0.85. */
export function drawVersions(population: Population, size: number, uniform: () => number): [Cases, Cases] {
  const { task, edge = 0, positives = 0.3, isSampled, steps, offset = 0, isHeavyTailed } = population;
  const normal = randomNormal.source(uniform)();
  const [labels, weights] = [new Float64Array(size), new Float64Array(size)];
  const rows = labels.map((_, row) => row);
  const side = () => ({
    task,
    labels,
    weights,
    decisions: new Float64Array(size),
    outputs: new Float64Array(size),
    classScores: task === "multiclass" ? CLASSES.map(() => ({ rows, scores: new Float64Array(size) })) : undefined,
  });
  const sides: [ReturnType<typeof side>, ReturnType<typeof side>] = [side(), side()];
  for (let row = 0; row < size; ) {
    const u = uniform();
    const label = { binary: Number(u < positives), multiclass: Math.floor(4 * u ** 1.5), regression: 5 + 10 * u }[task];
    const weight = isSampled && label < (task === "regression" ? 8 : 1) ? 4 : 1;
    if (uniform() * weight > 1) continue;
    [labels[row], weights[row]] = [label, weight];
    const shared = task === "multiclass" ? CLASSES.map(() => normal()) : [normal()];
    const tail = isHeavyTailed ? Math.exp(0.5 * normal()) : 1;
    for (const [version, { decisions, outputs, classScores }] of sides.entries()) {
      const [gap, noise] = [1.466 + edge * version, shared.map((part) => 0.8 * part + 0.6 * normal())];
      const [first = 0] = noise;
      if (classScores) {
        const odds = noise.map((one, name) => Math.exp(gap * (one + (name === label ? gap : 0))));
        const whole = odds.reduce((sum, one) => sum + one);
        for (const [name, { scores }] of classScores.entries()) scores[row] = (odds[name] ?? 0) / whole;
        [decisions[row], outputs[row]] = [odds.indexOf(Math.max(...odds)), (odds[label] ?? 0) / whole];
      } else if (task === "binary") {
        const score = sigmoid(gap * (first + gap * (label - 0.5)) + Math.log(positives / (1 - positives)) + offset);
        [decisions[row], outputs[row]] = [
          Number(score >= positives),
          steps ? Math.round(score * steps) / steps : score,
        ];
      } else outputs[row] = label + (tail * first) / (1 + edge * version);
    }
    row++;
  }
  return sides;
}

export function summaryOf({ task, labels, decisions, outputs, weights, classScores = [] }: Cases): Summary {
  const summary = createSummary(task);
  for (let row = 0; row < labels.length; row++) {
    const [label = 0, decision, output, weight] = [labels[row], decisions[row], outputs[row], weights[row]];
    const sample =
      task === "binary"
        ? { score: output, decision: decision === 1, label: label === 1, weight }
        : task === "regression"
          ? { value: output, label, weight }
          : {
              scores: classScores.map((column, name) => [`${name}`, column?.scores[row]]),
              decision: `${decision}`,
              label: `${label}`,
              weight,
            };
    summary.update(sample);
  }
  return summary;
}
