import { randomLcg, randomNormal } from "d3-random";
import { expect, test } from "vitest";
import fixture from "../fixtures/differences.json" with { type: "json" };
import { pairedDifference, unpairedDifference } from "./difference.ts";
import { measureWithInterval, testedMetricNames } from "./estimate.ts";
import { createSummary, measure } from "./index.ts";
import { twoSidedP } from "./numeric/normal-tail.ts";

const TASKS = ["binary", "multiclass", "regression"];

function casesOf(task, labels, outputs) {
  return {
    task,
    labels,
    outputs,
    decisions: outputs.map((score) => Number(score >= 0.5)),
    weights: labels.map(() => 1),
  };
}

/** For multiclass, all the probability that the label does not get goes to one other class. */
function summaryOf({ task, labels, decisions, outputs, weights }) {
  const summary = createSummary(task);
  labels.forEach((label, i) => {
    const [decision, output, weight] = [decisions[i], outputs[i], weights[i]];
    const scores = [
      [`${label}`, output],
      [`${(label + 1) % 3}`, 1 - output],
    ];
    if (task === "binary") summary.update({ score: output, decision: decision === 1, label: label === 1, weight });
    else if (task === "regression") summary.update({ value: output, label, weight });
    else summary.update({ scores, decision: `${decision}`, label: `${label}`, weight });
  });
  return summary;
}

/** Two versions that share most of their noise. With `isSampled`, one in four of the label 0 is kept, and weighs 4. */
function draw(task, size, uniform, { edge = 0, isSampled = false } = {}) {
  const normal = randomNormal.source(uniform)();
  const sides = [0, 1].map(() => ({ task, labels: [], decisions: [], outputs: [], weights: [] }));
  while (sides[0].labels.length < size) {
    const label = task === "multiclass" ? Math.floor(3 * uniform() ** 1.3) : Number(uniform() < 0.3);
    const weight = isSampled && label === 0 ? 4 : 1;
    if (uniform() * weight > 1) continue;
    const shared = normal();
    sides.forEach((side, i) => {
      const noise = 0.8 * shared + 0.6 * normal();
      const margin = 0.8 + edge * i + noise;
      const score = 1 / (1 + Math.exp(task === "binary" && !label ? margin : -margin));
      side.labels.push(label);
      side.weights.push(weight);
      side.outputs.push(task === "regression" ? label + noise / (1 + edge * i) : score);
      side.decisions.push(task === "binary" ? Number(score >= 0.5) : margin > 0 ? label : (label + 1) % 3);
    });
  }
  return sides;
}

test.each(Object.entries(fixture.z))("the tests of %s agree with SciPy and statsmodels", (metric, want) => {
  const task = metric === "rmse" || metric === "mae" ? "regression" : "binary";
  const { labels, ...outputs } = fixture[task];
  const [a, b] = [casesOf(task, labels, outputs.a), casesOf(task, labels, outputs.b)];
  const { z, difference } = pairedDifference(a, b, metric);
  expect(z).toBeCloseTo(want.paired, 9);
  if (want.unpaired) expect(unpairedDifference(a, b, metric).z).toBeCloseTo(want.unpaired, 9);
  else expect(difference).toMatchObject({ low: expect.closeTo(want.low, 6), high: expect.closeTo(want.high, 6) });
});

test.each(fixture.tails)("p at z = %d keeps its digits", (z, p) => expect(twoSidedP(-z) / p).toBeCloseTo(1, 10));

test.each(TASKS)("%s values are the report's, summaries test as their samples do, and swapping mirrors", (task) => {
  const [a, b] = draw(task, 500, randomLcg(3), { edge: 0.9, isSampled: true });
  for (const metric of testedMetricNames(task)) {
    const found = pairedDifference(a, b, metric);
    const want = measure(summaryOf(b), metric).value - measure(summaryOf(a), metric).value;
    expect(found.difference.value, metric).toBeCloseTo(want, 10);
    expect([found.verdict, pairedDifference(b, a, metric).verdict], metric).toEqual(["better", "worse"]);
    expect(pairedDifference(b, a, metric).difference.low, metric).toBeCloseTo(-found.difference.high, 10);
    const { z } = unpairedDifference(summaryOf(a), summaryOf(b), metric);
    expect(z, metric).toBeCloseTo(unpairedDifference(a, b, metric).z, 8);
    expect(pairedDifference(a, a, metric), metric).toMatchObject({ z: 0, p: 1, verdict: "undecided", growth: null });
    const { value, low, high } = measureWithInterval(summaryOf(a), metric);
    expect(low < value && value < high, metric).toBe(true);
  }
});

const TRIALS = 1000;

// Over 1,000 trials, chance alone moves a share near 0.05 by 0.007.
test.each(
  TASKS.flatMap((task) => [
    [task, false],
    [task, true],
  ]),
)(
  "equal %s versions get a verdict, and a true gap falls outside its interval, about 5% of the time (weighted: %s)",
  (task, isSampled) => {
    const uniform = randomLcg(1);
    const names = testedMetricNames(task);
    const [wholeA, wholeB] = draw(task, 200_000, uniform, { edge: 0.3, isSampled });
    const truths = names.map((metric) => pairedDifference(wholeA, wholeB, metric).difference.value);
    const errors = names.map(() => [0, 0, 0, 0]);
    for (let trial = 0; trial < TRIALS; trial++) {
      const [a, same] = draw(task, 300, uniform, { isSampled });
      const [other, better] = draw(task, 300, uniform, { edge: 0.3, isSampled });
      names.forEach((metric, i) => {
        const misses = ({ difference: { low, high } }) => truths[i] < low || truths[i] > high;
        errors[i][0] += pairedDifference(a, same, metric).verdict !== "undecided";
        errors[i][1] += unpairedDifference(a, other, metric).verdict !== "undecided";
        errors[i][2] += misses(pairedDifference(other, better, metric));
        errors[i][3] += misses(unpairedDifference(a, better, metric));
      });
    }
    for (const [i, counts] of errors.entries())
      for (const count of counts) expect(Math.abs(count / TRIALS - 0.05), names[i]).toBeLessThan(0.025);
  },
);

test("a few labels, one class or none give no verdict, and say why", () => {
  const judge = (labels, metric = "auc") =>
    pairedDifference(
      casesOf(
        "binary",
        labels,
        labels.map((label) => 1 - label),
      ),
      casesOf("binary", labels, labels),
      metric,
    );
  expect(judge([0, 0, 0, 1, 1, 1])).toMatchObject({ difference: { value: 1 }, verdict: "undecided", isEnough: false });
  expect(judge([0, 1])).toMatchObject({ difference: { value: 1 }, z: null, p: null });
  expect(judge([1, 1]).difference).toEqual({ value: null, reason: "one-class" });
  expect(judge([], "precision").difference).toEqual({ value: null, reason: "no-labels" });
  expect(judge(Array.from({ length: 20 }, (_, i) => i % 2))).toMatchObject({ z: null, p: 0, verdict: "better" });
  expect(() => judge([0, 1], "ks")).toThrow("can be compared by auc");
});

test("as many labels as an undecided comparison asks for settle it about four times in five", () => {
  const uniform = randomLcg(5);
  const sides = draw("regression", 400, uniform, { edge: 0.03 });
  const { growth } = pairedDifference(...sides, "mae");
  let settled = 0;
  for (let trial = 0; trial < 400; trial++) {
    const rows = Array.from({ length: 400 * growth }, () => Math.floor(400 * uniform()));
    const resample = ({ labels, outputs }) =>
      casesOf(
        "regression",
        rows.map((i) => labels[i]),
        rows.map((i) => outputs[i]),
      );
    settled += pairedDifference(...sides.map(resample), "mae").verdict !== "undecided";
  }
  expect(settled / 400).toBeCloseTo(0.8, 1);
});
