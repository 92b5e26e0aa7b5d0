import { randomLcg, randomNormal } from "d3-random";
import { expect, test } from "vitest";
import { estimatedAuc, isotonicCalibration } from "../../../classification/estimated-auc.ts";
import { learnCalibration } from "../../../classification/label-free-estimate.ts";
import { measure } from "../../../report.ts";
import { requireMetric } from "../../registry.ts";
import { BinarySummary } from "../summary.ts";

const NAMES = ["Auc", "Precision", "Recall", "F1", "Accuracy"];

/** The same predictions with and without their labels. The scores are not calibrated. */
function draw(uniform, size, shift = 0) {
  const normal = randomNormal.source(uniform)(shift - 1, 1.5);
  const [labelled, unlabelled] = [new BinarySummary(), new BinarySummary()];
  for (let i = 0; i < size; i++) {
    const logit = normal();
    const sample = { score: 500 + 50 * logit, decision: logit >= -0.5 };
    labelled.update({ ...sample, label: uniform() < 1 / (1 + Math.exp(-logit)) });
    unlabelled.update({ ...sample, label: null });
  }
  return { labelled, unlabelled };
}

const estimate = (name, summary, context) => requireMetric("binary", `estimated${name}`).compute(summary, context);

test("the intervals hold what the labels later say about 95% of the time", () => {
  const uniform = randomLcg(1);
  const covered = NAMES.map(() => 0);
  for (let run = 0; run < 100; run++) {
    const calibration = learnCalibration(draw(uniform, 700).labelled);
    const { labelled, unlabelled } = draw(uniform, 700, 0.3);
    for (const [i, name] of NAMES.entries()) {
      const { low, high } = estimate(name, unlabelled, { calibration });
      const { value } = measure(labelled, name.toLowerCase());
      covered[i] += Number(low <= value && value <= high);
    }
  }
  expect(Math.min(...covered)).toBeGreaterThanOrEqual(88);
  expect(Math.min(...covered)).toBeLessThan(99);
});

const uniform = randomLcg(2);
const baseline = draw(uniform, 5000).labelled;
const calibration = learnCalibration(baseline);

test("the estimated AUC is that of the public functions", () => {
  const { unlabelled } = draw(uniform, 500);
  const { value } = estimatedAuc(unlabelled.bins(), isotonicCalibration(baseline.bins()));
  expect(estimate("Auc", unlabelled, { calibration }).value).toBe(value);
});

test("a threshold and class weights apply as they do to measured metrics", () => {
  const classWeights = { positive: 1, negative: 10 };
  const context = { calibration: learnCalibration(baseline, classWeights), threshold: 550 };
  const { value } = measure(baseline.withPolicy({ classWeights }), "precision", 550);
  expect(estimate("Precision", baseline, context).value).toBeCloseTo(value, 1);
});

test.each(NAMES)("estimated%s is withheld when the scores have left the baseline's, at either end", (name) => {
  for (const shift of [-4.5, 4.5])
    expect(estimate(name, draw(uniform, 300, shift).unlabelled, { calibration }).reason).toBe("outside-baseline");
  expect(estimate(name, new BinarySummary(), { calibration }).reason).toBe("no-predictions");
});
