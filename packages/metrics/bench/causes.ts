// How often the cause of a simulated drop is named first, and how often a wrong one is named.
import { randomLcg, randomNormal } from "d3-random";
import { findCauses } from "../src/causes/find-causes.ts";
import type { LabelledRows } from "../src/causes/rows.ts";

const TRIALS = Number(process.env.TRIALS ?? 100);
/** What a server samples of a week and of a day. */
const ROWS = { baseline: 16_800, window: 2400 };
const NOISE = Array.from({ length: 12 }, (_, i) => `noise${i}`);
const NAMES = ["debt", "income", "channel", "age", "ageProxy", "harmless", "counter", "weekday", ...NOISE];
const FEATURES = NAMES.map((name) => ({ name, categories: name === "channel" ? new Map([[0, "app"]]) : undefined }));

const uniform = randomLcg(1);
const normal = randomNormal.source(uniform)();
const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

interface Scenario {
  task: "binary" | "regression";
  /** `mix`: a weak group grows. `slice`: a group goes bad. `none`: all rows get worse alike. */
  kind: "mix" | "slice" | "none";
  cause: "channel" | "age";
}

/** `debt` and `income` drive the output. `ageProxy` has a correlation of 0.7 with `age`, and `harmless` only moves. */
function drawRow({ task, kind, cause }: Scenario, time: number, isLate: boolean) {
  const grows = isLate && kind === "mix";
  const [debt, income] = [normal(), normal()];
  const channel = grows && cause === "channel" && uniform() < 0.5 ? 0 : Math.floor(5 * uniform());
  const age = normal() + (grows && cause === "age" ? 1.2 : 0);
  const bystanders = [0.7 * age + 0.71 * normal(), normal() + (isLate ? 0.7 : 0), time, Math.floor(time) % 7];
  const values = [debt, income, channel, age, ...bystanders, ...NOISE.map(() => normal())];

  const isBad = (cause === "age" ? age > 0.8 : channel === 0) && (kind === "mix" || (kind === "slice" && isLate));
  const isWorse = kind === "none" && isLate;
  const signal = 1.3 * debt + 0.8 * income;
  if (task === "regression") {
    const error = normal() * Math.exp(0.2 * income) * (isBad ? 2 : isWorse ? 1.4 : 1);
    return { time, values, output: 9 + signal, label: 9 + signal + error };
  }
  const strength = isBad ? (kind === "mix" ? 0.1 : -0.2) : isWorse ? 0.55 : 1;
  return { time, values, output: sigmoid(signal - 1), label: Number(uniform() < sigmoid(strength * signal - 1)) };
}

function draw(scenario: Scenario, side: keyof typeof ROWS): LabelledRows {
  const [length, isLate] = [ROWS[side], side === "window"];
  const rows = Array.from({ length }, (_, i) => drawRow(scenario, isLate ? 7 + i / length : (7 * i) / length, isLate));
  const column = (read: (row: (typeof rows)[number]) => number) => new Float64Array(rows.map(read));
  const outputs = column(({ output }) => output);
  return {
    task: scenario.task,
    labels: column(({ label }) => label),
    outputs,
    predicted: outputs,
    decisions: outputs.map((output) => Number(output >= 0.5)),
    times: column(({ time }) => time),
    weights: column(() => 1),
    features: new Map(NAMES.map((name, i) => [name, column(({ values }) => values[i] ?? Number.NaN)])),
  };
}

console.log("| Metric | Drop | Runs | Right cause first | A wrong one named |\n| --- | --- | --- | --- | --- |");
for (const [task, metric] of [
  ["binary", "auc"],
  ["regression", "rmse"],
] as const) {
  for (const kind of ["mix", "slice", "none"] as const) {
    let [right, wrong] = [0, 0];
    for (let trial = 0; trial < TRIALS; trial++) {
      const scenario: Scenario = { task, kind, cause: trial % 2 ? "age" : "channel" };
      const [baseline, window] = [draw(scenario, "baseline"), draw(scenario, "window")];
      const causes = findCauses(metric, { features: FEATURES, baseline, window });
      right += Number(causes[0]?.feature === scenario.cause && causes[0].kind === kind);
      wrong += Number(causes.some(({ feature }) => kind === "none" || feature !== scenario.cause));
    }
    console.log(`| ${metric} | ${kind} | ${TRIALS} | ${kind === "none" ? "" : right} | ${wrong} |`);
  }
}
