// False alerts and delay of the drop rule, beside NannyML's rule on the very same simulated traffic.
import { randomLcg } from "d3-random";
import { chunkFirings } from "./chunk-rule.ts";
import { Month } from "./traffic.ts";

const MONTHS = Number(process.env.ROCWATCH_BENCH_MONTHS ?? 40);
/** How many times each drop is tried in each month. */
const DROPS_A_MONTH = 3;
const CHUNKS = [10, 60, 360];
const MOST_FALSE_PAGES = 0.1;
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
  auc(1, 0.3, { weekend: 0.05 }),
  auc(20, 0.3, { weekend: 0.05 }),
  auc(20, 0.3, { weekend: -0.05 }),
  auc(200, 0.3, { weekend: 0.03, cycle: 0.015 }),
  rmse(20, "normal", { weekend: 0.25 }),
  ...["Student's t, 3 degrees", "log-normal"].flatMap((errors) => [rmse(1, errors), rmse(20, errors)]),
];

function nameOf({ metric, rate, positives, auc, accuracy, errors, cycle, weekend }) {
  const what = {
    auc: `AUC ${auc}, ${100 * positives}% positive`,
    accuracy: `accuracy ${accuracy}`,
    rmse: `RMSE, ${errors}`,
  }[metric];
  const size = (change) => (metric === "rmse" ? `${100 * Math.abs(change)}%` : Math.abs(change));
  const cycles = [
    cycle && `daily ±${size(cycle)}`,
    weekend && `weekends ${size(weekend)} ${weekend > 0 ? "worse" : "better"}`,
  ];
  return [what, `${rate} a minute`, ...cycles].filter(Boolean).join(", ");
}

const pagesOf = (month) => [month.pages, ...CHUNKS.map((length) => chunkFirings(month, length))];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Each rule's minutes to page for a drop that starts at a random minute of the next day. */
function delaysOf(healthy, drop, seed) {
  const month = healthy.fork(seed);
  const onset = month.minutes.length + Math.floor(1440 * month.random.uniform());
  let delays = [];
  for (let day = 0; day <= DAYS_WAITED && !(delays.length > 0 && delays.every(Number.isFinite)); day++) {
    month.addDay(onset, drop);
    delays = pagesOf(month).map(
      (pages) => (pages.find((minute) => minute > onset) ?? Number.POSITIVE_INFINITY) - onset,
    );
  }
  return delays;
}

function simulate(setting, firstSeed) {
  const runs = Array.from({ length: MONTHS }, (_, i) => {
    const seeds = randomLcg((Math.imul(firstSeed + i, 0x9e3779b1) >>> 0) / 2 ** 32);
    const seed = () => (Math.imul(seeds() * 2 ** 32, 0x85ebca6b) >>> 0) / 2 ** 32;
    const month = new Month(setting, seed());
    const delays = [];
    while (month.days.length < 37) {
      month.addDay();
      const isTried = month.days.length > 8 && delays.length < DROPS_A_MONTH;
      if (isTried) delays.push(setting.drops.map((drop) => delaysOf(month, drop, seed())));
    }
    const within = (pages, from, to) => pages.filter((minute) => minute > from * 1440 && minute <= to * 1440).length;
    return {
      delays,
      later: pagesOf(month).map((pages) => within(pages, 7, 37)),
      firstWeek: within(month.pages, 0, 7),
      firstMonth: within(month.pages, 0, 30),
      warnings: month.alerts.length - month.pages.length,
    };
  });
  const mean = (pick) => runs.reduce((sum, run) => sum + pick(run), 0) / MONTHS;
  const rules = [0, 1, 2, 3].map((rule) => ({
    falsePages: mean(({ later }) => later[rule]),
    delays: setting.drops.map((_, drop) => median(runs.flatMap(({ delays }) => delays.map((one) => one[drop][rule])))),
  }));
  const [warnings, firstWeek, firstMonth] = ["warnings", "firstWeek", "firstMonth"].map((key) =>
    mean((run) => run[key]),
  );
  return { rules, warnings, firstWeek, firstMonth };
}

console.log("Each rule's false pages in days 8 to 37, then its median minutes to page for a small and a large drop:");
const print = (cells) => process.stdout.write(`| ${cells.join(" | ")} |\n`);
const early = ["false warnings", "false pages in days 1 to 7", "in days 1 to 30"];
print(["traffic", ...early, "rocwatch", ...CHUNKS.map((length) => `${length}-minute chunks`), "target"]);
for (const [i, setting] of SETTINGS.entries()) {
  if (!nameOf(setting).match(process.env.ROCWATCH_BENCH_ONLY ?? "")) continue;
  const { rules, warnings, firstWeek, firstMonth } = simulate(setting, 1000 * (i + 1));
  const [ours, ...chunked] = rules;
  const quiet = chunked.filter(({ falsePages }) => falsePages <= Math.max(MOST_FALSE_PAGES, ours.falsePages));
  const isSooner = quiet.every(({ delays }) =>
    delays.every((delay, drop) => ours.delays[drop] < delay || !Number.isFinite(delay)),
  );
  const isNoisy = Math.max(ours.falsePages, firstMonth) > MOST_FALSE_PAGES;
  const verdict = isNoisy ? "too noisy" : isSooner ? "met" : "slower than a quiet chunk size";
  const cell = ({ falsePages, delays }) =>
    `${falsePages.toFixed(2)}; ${delays.map((delay) => (Number.isFinite(delay) ? delay : "missed")).join(", ")}`;
  print([
    nameOf(setting),
    ...[warnings, firstWeek, firstMonth].map((rate) => rate.toFixed(2)),
    ...rules.map(cell),
    verdict,
  ]);
}
