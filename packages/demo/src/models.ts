// The simulated models. `age` is how long before the demo's start a prediction is made, and 0 from then on.
import { DAY, HOUR, MINUTE } from "@rocwatch/api";

export interface Random {
  uniform(): number;
  normal(): number;
}

interface Simulated {
  /** The prediction's fields, apart from model, id and time. */
  prediction: Record<string, unknown>;
  /** Another version's prediction for the same id. */
  shadow?: Record<string, unknown>;
  /** Undefined when none will come. */
  label: unknown;
  /** Undefined when the label comes with the prediction. */
  delayMs?: number;
}

interface DemoModel {
  name: string;
  /** Its traffic, as a multiple of the common rate. */
  share: number;
  simulate(age: number, random: Random): Simulated;
}

const round = (value: number, digits: number): number => Number(value.toFixed(digits));
const pick = (options: string[], { uniform }: Random): string | undefined =>
  options[Math.floor(uniform() ** 1.5 * options.length)];

function fraudScore(separation: number, isFraud: boolean, noise: number): number {
  const evidence = noise + (isFraud ? separation : 0) - separation / 2;
  return round(1 / (1 + Math.exp(1.5 - 1.9 * evidence)), 6);
}

/**
 * v2 takes half of the traffic and is a little better, until one of its features breaks for Brazil. v3 shadows v1, and
 * beats it everywhere but in Japan. Only fraud is ever reported.
 */
const fraud: DemoModel = {
  name: "demo-fraud",
  share: 1.5,
  simulate(age, random) {
    const version = age < 10 * DAY && random.uniform() < 0.5 ? "v2" : "v1";
    const country = pick(["US", "BR", "DE", "JP"], random);
    const label = random.uniform() < 0.18;
    const noise = random.normal();
    const separation = version === "v1" ? 1.75 : age < 6 * HOUR && country === "BR" ? 0.1 : 2.05;
    const segments = { country };
    const shadowScore = fraudScore(country === "JP" ? 1.4 : 2.1, label, 0.8 * noise + 0.6 * random.normal());
    return {
      prediction: { version, score: fraudScore(separation, label, noise), segments },
      shadow:
        version === "v1" && age < 2 * DAY ? { version: "v3", shadow: true, score: shadowScore, segments } : undefined,
      label: label || undefined,
      delayMs: 5000 + 5 * MINUTE * random.uniform() ** 3,
    };
  },
};

/** Deliveries by bike have been slowing for five days, and the model has not noticed. */
const deliveryTime: DemoModel = {
  name: "demo-delivery-time",
  share: 0.3,
  simulate(age, random) {
    const vehicle = pick(["car", "bike", "scooter"], random);
    const minutes = 30 * Math.exp(0.3 * random.normal());
    const slowdown = vehicle === "bike" ? 0.28 * Math.max(1 - age / (5 * DAY), 0) : 0;
    const label = round(Math.max(minutes * (1 + slowdown) + 4 * random.normal(), 1), 1);
    return { prediction: { version: "v1", value: round(minutes, 1), segments: { vehicle } }, label };
  },
};

/** A healthy model, for contrast. */
const ticketRouter: DemoModel = {
  name: "demo-ticket-router",
  share: 0.2,
  simulate(_, random) {
    const teams = ["billing", "delivery", "returns", "account"];
    const label = pick(teams, random);
    const evidence = (team: string): number =>
      team === label ? 2.3 : team === "delivery" && label === "returns" ? 1 : 0;
    const odds = teams.map((team) => Math.exp(2 * (random.normal() + evidence(team))));
    const total = odds.reduce((sum, one) => sum + one);
    const scores = Object.fromEntries(teams.map((team, i) => [team, round((odds[i] ?? 0) / total, 3)]));
    return { prediction: { version: "v1", scores }, label };
  },
};

export const DEMO_SETTINGS = { [fraud.name]: { labels: { within: 6 * MINUTE, otherwise: "negative" as const } } };

export const DEMO_MODELS = [fraud, deliveryTime, ticketRouter];
