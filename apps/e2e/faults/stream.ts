import { randomLcg } from "d3-random";

export const PARTITIONS = 3;
export const COUNTRIES = ["DE", "FR", "JP"];
const DAY = 86_400_000;

/**
 * An endless seeded stream of `{ topic, partition, event }`. It has predictions with a shadow, whose labels come
 * before or after them and always on another partition; repeats and corrections; invalid events; and, on every
 * partition, labelled events without an id, which alone can be counted twice. The features of `credit` come before,
 * with or after their prediction, and sometimes twice.
 */
export function* stream(seed) {
  const random = randomLcg(seed);
  const below = (count) => Math.floor(random() * count);
  const start = Date.now() - 3 * DAY;
  const time = () => start + below(72) * 3_600_000;
  const score = () => below(1000) / 1000;
  /** Records by the turn in which they are due. */
  const due = new Map();
  for (let turn = 0; ; turn++) {
    const add = (topic, partition, event, delay = below(300)) =>
      due.set(turn + delay, [...(due.get(turn + delay) ?? []), { topic, partition: partition % PARTITIONS, event }]);
    const home = below(PARTITIONS);
    const key = { model: "fraud", id: `${below(2 ** 30).toString(36)}-${turn}` };
    const prediction = {
      ...key,
      version: "v1",
      time: time(),
      score: score(),
      segments: { country: COUNTRIES[below(3)] },
    };
    add("predictions", home, prediction);
    if (random() < 0.1) add("predictions", below(PARTITIONS), prediction);
    if (random() < 0.3) add("predictions", home + 1, { ...prediction, version: "v2", shadow: true, score: score() });
    const label = Number(random() < prediction.score);
    if (random() < 0.9) add("labels", home + 2, { ...key, label, time: start + 3 * DAY - 2000 });
    if (random() < 0.1) add("labels", home + 2, { ...key, label: 1 - label, time: start + 3 * DAY - 1000 });
    const features = () => ({ age: below(100), country: COUNTRIES[below(3)], tenure: below(4) ? below(10) : null });
    const [loan, inputs, isApart] = [{ model: "credit", id: key.id }, features(), random() < 0.5];
    add("predictions", home, { ...loan, time: time(), score: score(), features: isApart ? undefined : inputs });
    if (isApart) add("labels", home + 1, { ...loan, features: inputs });
    if (random() < 0.1) add("labels", home + 2, { ...loan, features: inputs });
    const click = { model: "clicks", time: time(), score: score(), label: below(2), features: features() };
    add("predictions", below(PARTITIONS), click);
    add("labels", below(PARTITIONS), { model: "eta", time: time(), value: below(100), label: below(100) });
    if (random() < 0.01) add("labels", below(PARTITIONS), { model: "clicks", score: "broken" });
    yield* due.get(turn) ?? [];
    due.delete(turn);
  }
}
