// Whether 95% intervals hold the true value 95% of the time. Over 2,000 trials, chance alone moves that by 0.005.
import { randomLcg, randomNormal } from "d3-random";
import { expect, test } from "vitest";
import { binary, regression } from "./index.ts";

const TRIALS = 2000;
const SIZE = 400;
/** The standard normal distribution function at 1, and at 1/√2. */
const [PHI_1, PHI_HALF_ROOT_2] = [0.841344746, 0.760249939];

/** Unit normals √2 apart, decided at their middle; and errors that are normal with a standard deviation of 2. */
const TRUTH = {
  auc: PHI_1,
  recall: PHI_HALF_ROOT_2,
  accuracy: PHI_HALF_ROOT_2,
  precision: (0.3 * PHI_HALF_ROOT_2) / (0.3 * PHI_HALF_ROOT_2 + 0.7 * (1 - PHI_HALF_ROOT_2)),
  rmse: 2,
  mae: 2 * Math.sqrt(2 / Math.PI),
  bias: 0,
};

test.each([
  ["without weights", () => 1],
  ["with weights from 1 to 10", (uniform) => 10 ** uniform()],
])("intervals cover about 95% %s", (_, weigh) => {
  const uniform = randomLcg(1);
  const normal = randomNormal.source(uniform)();
  const column = (make) => Float64Array.from({ length: SIZE }, (_, i) => make(i));
  const covered = Object.fromEntries(Object.keys(TRUTH).map((name) => [name, 0]));
  for (let trial = 0; trial < TRIALS; trial++) {
    const [labels, weights] = [column(() => uniform() < 0.3), column(() => weigh(uniform))];
    const metrics = {
      ...binary.report({
        labels,
        weights,
        scores: column((i) => normal() + Math.SQRT2 * labels[i]),
        threshold: Math.SQRT1_2,
      }).metrics,
      ...regression.report({ labels, weights, values: column((i) => labels[i] + 2 * normal()) }).metrics,
    };
    for (const [name, truth] of Object.entries(TRUTH))
      covered[name] += metrics[name].low <= truth && truth <= metrics[name].high;
  }
  for (const [name, count] of Object.entries(covered))
    expect(Math.abs(count / TRIALS - 0.95), name).toBeLessThan(0.015);
});
