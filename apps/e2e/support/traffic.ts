import { randomLcg, randomNormal } from "d3-random";

/** Labelled binary events, evenly spread in time. Classes 1.5 apart give an AUC near 0.86. */
export function traffic({ seed, from, to, length, gap, ...fields }) {
  const uniform = randomLcg(seed);
  const normal = randomNormal.source(uniform)();
  return Array.from({ length }, (_, i) => {
    const label = Number(uniform() < 0.3);
    const score = 1 / (1 + Math.exp(1 - normal() - gap * label));
    return { ...fields, id: `${seed}-${i}`, time: Math.floor(from + ((to - from) * i) / length), score, label };
  });
}

/** By its definition: the share of positive-negative pairs that are in order. */
export function aucOf(events) {
  const scores = (label) => events.filter((event) => event.label === label).map((event) => event.score);
  const [positives, negatives] = [scores(1), scores(0)];
  let wins = 0;
  for (const positive of positives) for (const negative of negatives) wins += (Math.sign(positive - negative) + 1) / 2;
  return wins / positives.length / negatives.length;
}

/** Another version's scores for the same ids. `gap` may depend on the event. */
export function rescored(events, { seed, gap, ...fields }) {
  const normal = randomNormal.source(randomLcg(seed))();
  return events.map((event) => {
    const lead = (typeof gap === "function" ? gap(event) : gap) * event.label;
    return { ...event, ...fields, score: 1 / (1 + Math.exp(1 - normal() - lead)) };
  });
}
