import { HOUR } from "@rocwatch/api";
import { randomLcg, randomNormal } from "d3-random";
import { START } from "./traffic.ts";

/**
 * Unlabelled predictions with features, for the hours from `from` up to `to`. `spoil` returns the features to replace
 * in a given hour, and `finish` the other fields.
 */
export function loans(from, to, { spoil = () => ({}), finish = () => ({}), perHour = 40 } = {}) {
  const uniform = randomLcg(from + 1);
  const normal = randomNormal.source(uniform)();
  return Array.from({ length: (to - from) * perHour }, (_, i) => {
    const hour = from + i / perHour;
    const healthy = {
      income: Math.round(50 * Math.exp(0.4 * normal())),
      debt: Math.round(20 * uniform()),
      channel: uniform() < 0.3 ? "app" : "web",
      hour: Math.floor(hour) % 24,
    };
    const features = { ...healthy, ...spoil(hour, healthy) };
    const event = { id: `e${from * perHour + i}`, time: START + Math.round(hour * HOUR), score: uniform(), features };
    return { ...event, ...finish(hour, event, uniform) };
  });
}

export const hourOf = (time) => time && Math.round((Date.parse(time) - START) / HOUR);
export const named = (alert) => alert.causes.map(({ feature }) => feature);
