import { at } from "../numeric/at.ts";
import { total } from "../sketches/score-bins.ts";
import { sumByBin } from "./binning.ts";
import { uniformOf } from "./row-sample.ts";

/** Cohen's kappa between each row's bin and the next row's, above which a feature follows the time. */
const MOST_AGREEMENT = 0.8;

/**
 * Makes a test of whether a feature only tells the time, as an hour, a weekday or a counter does. Such a feature would
 * take the blame for anything that began at some moment. Without `times`, none is found.
 */
export function clockTest(times: Float64Array | undefined): (bins: Uint8Array, size: number) => boolean {
  if (!times) return () => false;
  // Ties are shuffled, because a batch with one timestamp may be sorted by an ordinary feature.
  const order = Array.from(times.keys()).sort((a, b) => at(times, a) - at(times, b) || uniformOf(a) - uniformOf(b));
  const ones = new Float64Array(times.length).fill(1);
  return (bins, size) => {
    let changes = 0;
    for (let i = 1; i < order.length; i++) if (bins[order[i] ?? 0] !== bins[order[i - 1] ?? 0]) changes++;
    const byChance = order.length * (1 - total(sumByBin(bins, size, ones).map((rows) => (rows / order.length) ** 2)));
    return changes < (1 - MOST_AGREEMENT) * byChance;
  };
}
