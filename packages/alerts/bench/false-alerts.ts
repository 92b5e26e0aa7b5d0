// False alerts and delay of the drop rule, beside NannyML's rule on the very same simulated traffic.
import { chunkFirings } from "./chunk-rule.ts";
import { Month } from "./traffic.ts";

const MONTHS = Number(process.env.ROCWATCH_BENCH_MONTHS ?? 40);
const CHUNKS = [10, 60, 360];
const MOST_FALSE_ALERTS = 0.25;
/** A drop that has not been seen after this long counts as missed. */
const DAYS_WAITED = 4;

const auc = (rate, positives, more = {}) => ({
  metric: "auc",
  rate,
  positives,
  auc: 0.85,
  drops: [0.05, 0.15],
  ...more,
});
const rmse = (rate, errors, more = {}) => ({ metric: "rmse", rate, errors, drops: [0.25, 1], ...more });
const SETTINGS = [
  ...[1, 20, 200].flatMap((rate) =>
    [0.3, 0.02].flatMap((positives) => [auc(rate, positives), auc(rate, positives, { cycle: 0.03 })]),
  ),
  auc(100, 0.5, { auc: 0.7 }),
  { metric: "accuracy", rate: 50, accuracy: 0.7, drops: [0.05, 0.15] },
  rmse(20, "normal"),
  rmse(20, "normal", { cycle: 0.2 }),
  ...["Student's t, 3 degrees", "log-normal"].flatMap((errors) => [rmse(1, errors), rmse(20, errors)]),
];

function nameOf({ metric, rate, positives, auc, accuracy, errors, cycle }) {
  const what = {
    auc: `AUC ${auc}, ${100 * positives}% positive`,
    accuracy: `accuracy ${accuracy}`,
    rmse: `RMSE, ${errors}`,
  }[metric];
  return `${what}, ${rate} a minute${cycle ? `, daily ±${metric === "rmse" ? `${100 * cycle}%` : cycle}` : ""}`;
}

const firingsOf = (month) => [month.firings, ...CHUNKS.map((length) => chunkFirings(month, length))];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Each rule's minutes to see a drop that starts at a random minute of the ninth day. */
function delaysOf(healthy, drop, seed) {
  const month = healthy.fork(seed);
  const onset = 8 * 1440 + Math.floor(1440 * month.random.uniform());
  let delays = [];
  for (let day = 0; day <= DAYS_WAITED && !(delays.length > 0 && delays.every(Number.isFinite)); day++) {
    month.addDay(onset, drop);
    delays = firingsOf(month).map(
      (firings) => (firings.find((minute) => minute > onset) ?? Number.POSITIVE_INFINITY) - onset,
    );
  }
  return delays;
}

function simulate(setting, firstSeed) {
  const runs = Array.from({ length: MONTHS }, (_, i) => {
    const seed = (Math.imul(firstSeed + i, 0x9e3779b1) >>> 0) / 2 ** 32;
    const month = new Month(setting, seed);
    while (month.days.length < 8) month.addDay();
    const delays = setting.drops.map((drop) => delaysOf(month, drop, month.random.uniform()));
    while (month.days.length < 37) month.addDay();
    const counts = firingsOf(month).map((firings) => firings.filter((minute) => minute > 7 * 1440).length);
    return { counts, delays, early: month.firings.length - counts[0] };
  });
  const mean = (pick) => runs.reduce((sum, run) => sum + pick(run), 0) / MONTHS;
  const rules = [0, 1, 2, 3].map((rule) => ({
    falseAlerts: mean(({ counts }) => counts[rule]),
    delays: setting.drops.map((_, drop) => median(runs.map(({ delays }) => delays[drop][rule]))),
  }));
  return { rules, early: mean(({ early }) => early) };
}

console.log("False alerts in 30 days, then the median minutes to see a small and a large drop:");
const print = (cells) => process.stdout.write(`| ${cells.join(" | ")} |\n`);
print(["traffic", "rocwatch", ...CHUNKS.map((length) => `${length}-minute chunks`), "in the first week", "target"]);
for (const [i, setting] of SETTINGS.entries()) {
  if (!nameOf(setting).match(process.env.ROCWATCH_BENCH_ONLY ?? "")) continue;
  const { rules, early } = simulate(setting, 1000 * (i + 1));
  const [ours, ...chunked] = rules;
  const quiet = chunked.filter(({ falseAlerts }) => falseAlerts <= Math.max(MOST_FALSE_ALERTS, ours.falseAlerts));
  const isSooner = quiet.every(({ delays }) =>
    delays.every((delay, drop) => ours.delays[drop] < delay || !Number.isFinite(delay)),
  );
  const verdict =
    ours.falseAlerts > MOST_FALSE_ALERTS ? "too noisy" : isSooner ? "met" : "slower than a quiet chunk size";
  const cell = ({ falseAlerts, delays }) =>
    `${falseAlerts.toFixed(2)}; ${delays.map((delay) => (Number.isFinite(delay) ? delay : "missed")).join(", ")}`;
  print([nameOf(setting), ...rules.map(cell), early.toFixed(2), verdict]);
}
