// Simulated months, made straight into the sufficient statistics that the drop rule reads, since a thousand months of events would take hours.
import { DAY, HOUR, MINUTE } from "@rocwatch/api";
import { Tiers } from "@rocwatch/monitor";
import { randomLcg, randomNormal, randomPoisson } from "d3-random";
import { Progress, startState } from "../src/core/state.ts";
import { edgesFor } from "../src/event-time/bucket-reader.ts";
import { chooseStatistic } from "../src/rule-types/drop/statistics/choose.ts";
import { testDay } from "../src/rule-types/drop/test-day.ts";
import { addStats, Timeline } from "../src/rule-types/drop/timeline.ts";

const BINS = 64;
const MINUTES_A_DAY = DAY / MINUTE;

/** The gap between two unit normals that gives this AUC, by Tukey's approximation of the normal quantile. */
const gapFor = (auc) => Math.SQRT2 * 4.91 * (auc ** 0.14 - (1 - auc) ** 0.14);

/** Errors whose mean square is 1. */
const ERRORS = {
  normal: ({ normal }) => normal(),
  "Student's t, 3 degrees": ({ normal }) => normal() / Math.hypot(normal(), normal(), normal()),
  "log-normal": ({ normal }) => Math.exp(normal() - 1),
};

function binaryStats({ positives, auc, cycle = 0 }, minute, labels, drop, { uniform, normal }) {
  const gap = gapFor(auc + cycle * Math.sin((2 * Math.PI * minute) / MINUTES_A_DAY) - drop);
  const stats = new Float32Array(5 + 2 * BINS);
  stats[0] = labels;
  for (let i = 0; i < labels; i++) {
    const isPositive = uniform() < positives;
    const score = normal() + (isPositive ? gap : 0);
    const bin = Math.min(Math.max(Math.floor(((score + 2.5) / 6.5) * BINS), 0), BINS - 1);
    stats[5 + bin + (isPositive ? 0 : BINS)]++;
    stats[isPositive ? 1 : 3]++;
    stats[isPositive ? 2 : 4]++;
  }
  return stats;
}

function regressionStats({ errors, cycle = 0 }, minute, labels, rise, random) {
  const scale = (1 + cycle * Math.sin((2 * Math.PI * minute) / MINUTES_A_DAY)) * (1 + rise);
  let [squares, fourths] = [0, 0];
  for (let i = 0; i < labels; i++) {
    const squared = (scale * ERRORS[errors](random)) ** 2;
    squares += squared;
    fourths += squared * squared;
  }
  return Float64Array.of(labels, labels, labels, squares, squares, fourths);
}

function accuracyStats({ accuracy, cycle = 0 }, minute, labels, drop, { uniform }) {
  const chance = accuracy + cycle * Math.sin((2 * Math.PI * minute) / MINUTES_A_DAY) - drop;
  let hits = 0;
  for (let i = 0; i < labels; i++) if (uniform() < chance) hits++;
  return Float64Array.of(labels, hits, labels, labels);
}

const SIMULATORS = { auc: binaryStats, rmse: regressionStats, accuracy: accuracyStats };

/** One version's traffic and its drop rule, which go on a day at a time. Time 0 is the first midnight. */
export class Month {
  minutes = [];
  hours = [];
  days = [];
  state = startState(0, "");
  stored = undefined;
  /** In minutes. */
  firings = [];

  constructor(setting, seed) {
    this.setting = setting;
    this.statistic = chooseStatistic(setting.metric === "rmse" ? "regression" : "binary", setting.metric);
    const uniform = randomLcg(seed);
    this.random = {
      uniform,
      normal: randomNormal.source(uniform)(),
      labels: randomPoisson.source(uniform)(setting.rate),
    };
  }

  /** A copy that goes on with other random draws. */
  fork(seed) {
    const { minutes, hours, days, state, stored } = this;
    return Object.assign(new Month(this.setting, seed), {
      minutes: [...minutes],
      hours: [...hours],
      days: [...days],
      state,
      stored,
    });
  }

  /** From the minute `onset` on, the model is worse by `drop`. */
  addDay(onset = 0, drop = 0) {
    const { setting, random, minutes, hours, days, statistic } = this;
    const day = { from: days.length * DAY, to: (days.length + 1) * DAY };
    for (let minute = day.from / MINUTE; minute < day.to / MINUTE; minute++) {
      minutes.push(SIMULATORS[setting.metric](setting, minute, random.labels(), minute >= onset ? drop : 0, random));
      if (minutes.length % 60 === 0) hours.push(addStats(minutes.slice(-60)));
    }
    days.push(addStats(hours.slice(-24)));

    const tiers = new Tiers(day.to - 1);
    const { edges } = edgesFor(tiers, {
      day,
      learningFrom: this.stored ? undefined : (this.state.baselineFrom ?? 0),
      onset: this.state.incident?.onset,
    });
    const spans = edges
      .slice(1)
      .map((to, i) => ({ from: edges[i], to }))
      .filter(({ from }) => from >= 0);
    const taken = spans.map((span) => ({ span, stats: this.sum(span) })).filter(({ stats }) => stats[0] > 0);
    const timeline = new Timeline(
      taken.map(({ span }) => span),
      taken.map(({ stats }) => stats),
    );
    const progress = new Progress(this.state, day.to - 1);
    this.stored = testDay(progress, {
      day,
      statistic,
      timeline,
      tiers,
      siblings: 1,
      mayFire: true,
      stored: this.stored,
    });
    this.state = progress.state;
    for (const { firedAt, resolvedAt } of progress.changes)
      if (resolvedAt === null) this.firings.push(firedAt / MINUTE);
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
