// Simulated months, made straight into the sufficient statistics that the drop rule reads, since a thousand months of events would take hours.
import { DAY, HOUR, MINUTE } from "@rocwatch/api";
import { Tiers } from "@rocwatch/monitor";
import { randomLcg, randomNormal, randomPoisson } from "d3-random";
import { Progress, startState } from "../src/core/state.ts";
import { edgesFor } from "../src/event-time/bucket-reader.ts";
import { chooseStatistic } from "../src/rule-types/drop/statistics/choose.ts";
import { testDay } from "../src/rule-types/drop/test-day.ts";
import { addStats, Timeline } from "../src/rule-types/drop/timeline.ts";

const BINS = 32;
const MINUTES_A_DAY = DAY / MINUTE;

/** Tukey's approximation. */
const normalQuantile = (share) => 4.91 * (share ** 0.14 - (1 - share) ** 0.14);
/** Drawing scores from a table is several times quicker than computing them. */
const SCORES = Float64Array.from({ length: 4096 }, (_, i) => normalQuantile((i + 0.5) / 4096));

/** Errors whose mean square is 1. */
const ERRORS = {
  normal: ({ normal }) => normal(),
  "Student's t, 3 degrees": ({ normal }) => normal() / Math.hypot(normal(), normal(), normal()),
  "log-normal": ({ normal }) => Math.exp(normal() - 1),
};

function binaryStats({ positives, auc }, labels, drop, { uniform }) {
  // The gap between two unit normals that gives this AUC.
  const gap = Math.SQRT2 * normalQuantile(auc - drop);
  const stats = new Float32Array(5 + 2 * BINS);
  stats[0] = labels;
  for (let i = 0; i < labels; i++) {
    const isPositive = uniform() < positives;
    const score = SCORES[Math.floor(uniform() * SCORES.length)] + (isPositive ? gap : 0);
    const bin = Math.min(Math.max(Math.floor(((score + 2.5) / 6.5) * BINS), 0), BINS - 1);
    stats[5 + bin + (isPositive ? 0 : BINS)]++;
    stats[isPositive ? 1 : 3]++;
    stats[isPositive ? 2 : 4]++;
  }
  return stats;
}

function regressionStats({ errors }, labels, rise, random) {
  let [squares, fourths] = [0, 0];
  for (let i = 0; i < labels; i++) {
    const squared = ((1 + rise) * ERRORS[errors](random)) ** 2;
    squares += squared;
    fourths += squared * squared;
  }
  return Float64Array.of(labels, labels, labels, squares, squares, fourths);
}

function accuracyStats({ accuracy }, labels, drop, { uniform }) {
  let hits = 0;
  for (let i = 0; i < labels; i++) if (uniform() < accuracy - drop) hits++;
  return Float64Array.of(labels, hits, labels, labels);
}

const SIMULATORS = { auc: binaryStats, rmse: regressionStats, accuracy: accuracyStats };

/** One version's traffic and its drop rule, which go on a day at a time. Minutes count from its first midnight. */
export class Month {
  minutes = [];
  hours = [];
  days = [];
  state = startState(0, "");
  stored = undefined;
  /** Each alert's minutes: `onset`, `fired`, and `paged` unless it is only a warning. */
  alerts = [];

  /** The first day of the week, the time zone and the hour of the daily cycle's peak are drawn at random. */
  constructor(setting, seed) {
    this.setting = setting;
    this.statistic = chooseStatistic(setting.metric === "rmse" ? "regression" : "binary", setting.metric);
    const uniform = randomLcg(seed);
    this.random = {
      uniform,
      normal: randomNormal.source(uniform)(),
      labels: randomPoisson.source(uniform)(setting.rate),
    };
    this.start = (35 + Math.floor(7 * uniform())) * DAY;
    this.zone = (Math.floor(20 * uniform()) - 8) * HOUR;
    this.phase = 2 * Math.PI * uniform();
  }

  /** A copy that goes on with other random draws. */
  fork(seed) {
    const { minutes, hours, days, alerts, state, stored, start, zone, phase } = this;
    const copies = { minutes: [...minutes], hours: [...hours], days: [...days], alerts: structuredClone(alerts) };
    return Object.assign(new Month(this.setting, seed), copies, { state, stored, start, zone, phase });
  }

  /** How much worse than usual the cycles make the model in this minute. */
  #cycles(minute) {
    const { cycle = 0, weekend = 0 } = this.setting;
    const isWeekend = weekend !== 0 && [0, 6].includes(new Date(this.start + minute * MINUTE + this.zone).getUTCDay());
    return cycle * Math.sin((2 * Math.PI * minute) / MINUTES_A_DAY + this.phase) + (isWeekend ? weekend : 0);
  }

  /** From the minute `onset` on, the model is worse by `drop`. */
  addDay(onset = 0, drop = 0) {
    const { setting, random, minutes, hours, days, statistic, start } = this;
    const day = { from: start + days.length * DAY, to: start + (days.length + 1) * DAY };
    for (let i = 0; i < MINUTES_A_DAY; i++) {
      const [usual, extra] = [this.#cycles(minutes.length), minutes.length >= onset ? drop : 0];
      const worse = setting.metric === "rmse" ? (1 + usual) * (1 + extra) - 1 : usual + extra;
      minutes.push(SIMULATORS[setting.metric](setting, random.labels(), worse, random));
      if (minutes.length % 60 === 0) hours.push(addStats(minutes.slice(-60)));
    }
    days.push(addStats(hours.slice(-24)));

    const tiers = new Tiers(day.to - 1);
    const learningFrom = this.stored ? undefined : start;
    const { edges } = edgesFor(tiers, { day, learningFrom, onset: this.state.incident?.onset });
    const taken = edges
      .slice(1)
      .map((to, i) => ({ from: edges[i], to }))
      .filter(({ from }) => from >= start)
      .map((span) => ({ span, stats: this.sum({ from: span.from - start, to: span.to - start }) }))
      .filter(({ stats }) => stats[0] > 0);
    const timeline = new Timeline(
      taken.map(({ span }) => span),
      taken.map(({ stats }) => stats),
    );
    const progress = new Progress(this.state, day.to - 1);
    const setup = { day, statistic, timeline, tiers, siblings: 1, mayFire: true, stored: this.stored };
    this.stored = testDay(progress, setup);
    this.state = progress.state;
    for (const incident of [...progress.changes, this.state.incident]) if (incident) this.#record(incident);
  }

  #record({ onset, firedAt, isTentative, raisedAt }) {
    const minuteOf = (time) => time && (time - this.start) / MINUTE;
    if (this.alerts.at(-1)?.fired === minuteOf(firedAt)) this.alerts.pop();
    const paged = minuteOf(isTentative ? raisedAt : firedAt);
    this.alerts.push({ onset: minuteOf(onset), fired: minuteOf(firedAt), paged });
  }

  /** The minutes at which it paged. */
  get pages() {
    return this.alerts.flatMap(({ paged }) => paged ?? []);
  }

  sum({ from, to }) {
    const [size, allStats] = [
      [DAY, this.days],
      [HOUR, this.hours],
      [MINUTE, this.minutes],
    ].find(([size]) => from % size === 0 && to % size === 0);
    return to - from === size ? allStats[from / size] : addStats(allStats.slice(from / size, to / size));
  }
}
