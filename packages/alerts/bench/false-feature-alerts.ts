// False alerts of the features rule, in backtests of healthy features that are hard to tell from broken ones.
import { DAY, HOUR } from "@rocwatch/api";
import { rules } from "@rocwatch/config";
import { parseEvent } from "@rocwatch/events";
import { JoinedEvents } from "@rocwatch/monitor/offline";
import { randomLcg, randomNormal } from "d3-random";
import { backtestEvents } from "../src/index.ts";

const RUNS = Number(process.env.RUNS ?? 1);
const FEATURES = Number(process.env.FEATURES ?? 50);
const DAYS = Number(process.env.DAYS ?? 45);
const ROWS_AN_HOUR = (process.env.ROWS_AN_HOUR ?? "5,10,30,60,120").split(",").map(Number);
const ZONES = [-8, 9, -5, 5.5, 1, 13, -10];

/** A prediction's time, the same as a local date, and where it is in the daily and weekly cycles. */
function momentOf(time: number, zone: number) {
  const local = new Date(time + zone * HOUR);
  const daily = Math.sin(((local.getTime() % DAY) / DAY - 0.35) * 2 * Math.PI);
  return { time, local, daily, isWeekend: local.getUTCDay() % 6 === 0 };
}

type Draw = (moment: ReturnType<typeof momentOf>) => number | string | boolean | null;

function healthyFeatures(uniform: () => number): [string, Draw][] {
  const normal = randomNormal.source(uniform)();
  let serial = 0;
  const awkward: Record<string, Draw> = {
    hour: ({ local }) => local.getUTCHours(),
    hourSine: ({ local }) => Math.sin((local.getUTCHours() / 24) * 2 * Math.PI),
    minute: ({ local }) => local.getUTCMinutes(),
    weekday: ({ local }) => local.getUTCDay(),
    dayName: ({ local }) => `d${local.getUTCDay()}`,
    weekend: ({ isWeekend }) => isWeekend,
    dayOfMonth: ({ local }) => local.getUTCDate(),
    week: ({ local }) => Math.floor(local.getTime() / (7 * DAY)),
    month: ({ local }) => local.getUTCMonth(),
    monthName: ({ local }) => `m${local.getUTCMonth()}`,
    date: ({ local }) => `day${Math.floor(local.getTime() / DAY)}`,
    timestamp: ({ time }) => time,
    serial: () => serial++,
    dailyCounter: ({ local }) => Math.floor((local.getTime() % DAY) / 1000),
    requestId: () => `u${uniform()}`,
    numericId: () => Math.floor(uniform() * 1e12),
    user: () => `u${Math.floor(uniform() ** 3 * 5000)}`,
    constant: () => 1,
    rare: () => uniform() < 0.002,
    missingByNight: ({ daily }) => (uniform() < 0.3 - 0.25 * daily ? null : normal()),
    halfMissing: () => (uniform() < 0.5 ? null : normal()),
    mixedTypes: () => (uniform() < 0.2 ? "unknown" : normal()),
  };
  const shapes = [
    (level: number) => Number(level.toFixed(3)),
    (level: number) => Math.round(50_000 * Math.exp(level)),
    (level: number) => (level < 0.5 ? 0 : Math.exp(normal())),
    (level: number) => `c${Math.round(2 * level)}`,
    (level: number) => level > 0,
  ];
  const cyclic = Array.from({ length: FEATURES - Object.keys(awkward).length }, (_, i): [string, Draw] => [
    `x${i}`,
    ({ daily, isWeekend }) => shapes[i % 5]?.(((i % 7) / 4) * daily + (isWeekend ? (i % 3) / 2 : 0) + normal()) ?? null,
  ]);
  return [...Object.entries(awkward), ...cyclic];
}

/** Each run has its own start and time zone. Traffic follows the daily cycle, and is lower at weekends. */
function simulate(rowsAnHour: number, run: number): JoinedEvents {
  const uniform = randomLcg(7919 * run + rowsAnHour);
  const features = healthyFeatures(uniform);
  const settings = { defaultRule: false, rules: rules.parse([{ type: "features" }]) };
  const joined = new JoinedEvents({ task: "binary", settings }, { keepTimes: true });
  const from = Date.UTC(2024, 0) + ((run * 997 + rowsAnHour * 131) % 8760) * HOUR;
  const clock = { now: Date.now() };
  for (let time = from; time < from + DAYS * DAY; ) {
    const moment = momentOf(Math.floor(time), ZONES[(run + rowsAnHour) % ZONES.length] ?? 0);
    const values = Object.fromEntries(features.map(([name, draw]) => [name, draw(moment)]));
    const event = parseEvent({ model: "m", time: moment.time, score: 0.5, features: values }, clock);
    if (event.kind === "rejected" || joined.add(event) !== "accepted") throw new Error("an event was not accepted");
    time -= (Math.log(1 - uniform()) * HOUR) / (rowsAnHour * (1 + 0.7 * moment.daily) * (moment.isWeekend ? 0.6 : 1));
  }
  return joined;
}

console.log("| Rows an hour | Days | False alerts | In 30 days | CPU for a day |\n| --- | --- | --- | --- | --- |");
for (const rowsAnHour of ROWS_AN_HOUR) {
  let [count, microseconds] = [0, 0];
  for (let run = 1; run <= RUNS; run++) {
    const joined = simulate(rowsAnHour, run);
    const before = process.cpuUsage();
    const alerts = await backtestEvents("m", joined);
    microseconds += process.cpuUsage(before).user;
    count += alerts.length;
    for (const { firedAt, message } of alerts) console.error(`run ${run}, ${firedAt}: ${message}`);
  }
  const days = RUNS * DAYS;
  const cpu = `${Math.round(microseconds / 1000 / days)} ms`;
  console.log(`| ${rowsAnHour} | ${days} | ${count} | ${((30 * count) / days).toFixed(2)} | ${cpu} |`);
}
