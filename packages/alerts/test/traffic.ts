import { MINUTE } from "@rocwatch/api";
import { driver } from "@rocwatch/monitor/test";
import { randomLcg, randomNormal } from "d3-random";
import { Evaluator, readAlerts, WEBHOOK_CHANNEL } from "../src/index.ts";

export const START = Date.UTC(2026, 0, 5);

/** How far apart two unit normals are for each AUC. */
const GAP = { 0.5: 0, 0.7: 0.742, 0.8: 1.19, 0.84: 1.406, 0.85: 1.466, 0.95: 2.326 };

/** Makers of one event from a quality: AUC, the error's standard deviation, or accuracy. */
export const TASKS = {
  binary(auc, { uniform, normal }) {
    const label = uniform() < 0.3;
    return { label, score: normal() + (label ? GAP[auc] : 0) };
  },
  regression: (spread, { normal }) => ({ label: 100, value: 100 + spread * normal() }),
  multiclass: (accuracy, { uniform }) => ({ label: "a", prediction: uniform() < accuracy ? "a" : "b" }),
};

/** Events from phases of [minutes, quality], where a quality of null is silence. */
export function traffic(make, phases, { perMinute = 10, seed = 1 } = {}) {
  const uniform = randomLcg(seed);
  const random = { uniform, normal: randomNormal.source(uniform)() };
  const qualities = phases.flatMap(([minutes, quality]) => Array(Math.round(minutes * perMinute)).fill(quality));
  return qualities.flatMap((quality, i) =>
    quality === null ? [] : [{ ...make(quality, random), time: START + Math.floor((i * MINUTE) / perMinute) }],
  );
}

export async function watched() {
  const monitor = await driver();
  // A new evaluator each time: all that matters has to be in the store.
  const evaluate = (now = Date.now()) => new Evaluator(monitor.store, [WEBHOOK_CHANNEL]).run(now);
  return {
    ...monitor,
    evaluate,
    async feed(events, options = {}) {
      await monitor.send(events, options);
      await monitor.fold();
      return evaluate();
    },
    alerts: async () =>
      (await monitor.store.read((tables) => readAlerts(tables, 100))).sort((a, b) =>
        a.firedAt.localeCompare(b.firedAt),
      ),
  };
}
