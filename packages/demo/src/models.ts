// The simulated models. `age` is how long before the demo's start a prediction is made, and 0 from then on.
import { DAY, HOUR, MINUTE } from "@rocwatch/api";

export interface Random {
  uniform(): number;
  normal(): number;
}

export interface Simulated {
  /** The prediction's fields, apart from model, id and time. */
  prediction: Record<string, unknown>;
  /** Undefined when none will come. */
  label: unknown;
  /** Undefined when the label comes with the prediction. */
  delayMs?: number;
}

export interface DemoModel {
  name: string;
  /** Its traffic, as a multiple of the common rate. */
  share: number;
  simulate(age: number, random: Random): Simulated;
}

const round = (value: number, digits: number): number => Number(value.toFixed(digits));
const pick = (options: string[], { uniform }: Random): string | undefined =>
  options[Math.floor(uniform() ** 1.5 * options.length)];

/** v2 takes half of the traffic and is a little better, until one of its features breaks. Only fraud is ever reported. */
const fraud: DemoModel = {
  name: "demo-fraud",
  share: 2,
  simulate(age, random) {
    const version = age < 10 * DAY && random.uniform() < 0.5 ? "v2" : "v1";
    const separation = version === "v1" ? 1.75 : age < 6 * HOUR ? 0.95 : 2.05;
    const label = random.uniform() < 0.18;
    const evidence = random.normal() + (label ? separation : 0) - separation / 2;
    const score = round(1 / (1 + Math.exp(1.5 - 1.9 * evidence)), 6);
    const segments = { country: pick(["US", "DE", "BR"], random) };
    return {
      prediction: { version, score, segments },
      label: label || undefined,
      delayMs: 5000 + 5 * MINUTE * random.uniform() ** 3,
    };
  },
};

/** Deliveries have been slowing for five days, and the model has not noticed. */
const deliveryTime: DemoModel = {
  name: "demo-delivery-time",
  share: 0.5,
  simulate(age, random) {
    const minutes = 30 * Math.exp(0.3 * random.normal());
    const slowdown = 0.16 * Math.max(1 - age / (5 * DAY), 0);
    const label = round(Math.max(minutes * (1 + slowdown) + 4 * random.normal(), 1), 1);
    return { prediction: { version: "v1", value: round(minutes, 1) }, label };
  },
};

/** A healthy one, for contrast. */
const ticketRouter: DemoModel = {
  name: "demo-ticket-router",
  share: 0.25,
  simulate(_, random) {
    const teams = ["billing", "delivery", "returns", "account"];
    const label = pick(teams, random);
    const odds = teams.map((team) => Math.exp(2 * (random.normal() + (team === label ? 2.2 : 0))));
    const total = odds.reduce((sum, one) => sum + one);
    const scores = Object.fromEntries(teams.map((team, i) => [team, round((odds[i] ?? 0) / total, 3)]));
    return { prediction: { version: "v1", scores }, label };
  },
};

export const DEMO_SETTINGS = { [fraud.name]: { labels: { within: 6 * MINUTE, otherwise: "negative" as const } } };

export const DEMO_MODELS = [fraud, deliveryTime, ticketRouter];
