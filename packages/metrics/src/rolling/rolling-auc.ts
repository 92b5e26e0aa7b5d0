import { type MetricValue, undefinedMetric } from "../core/metric-value.ts";
import { LastSamples, type ScoredSample } from "./last-samples.ts";
import { RankTree } from "./rank-tree.ts";

/** The exact ROC AUC of the last `capacity` samples, without an interval. O(log N) to update, and O(1) to read. */
export class RollingAuc extends LastSamples {
  readonly #tree = new RankTree(this.capacity);

  update({ score, label, weight }: ScoredSample): void {
    this.push(this.number("scores", score), this.side(label), weight);
  }

  get(): MetricValue {
    const { positive, negative, wins } = this.#tree;
    if (positive > 0 && negative > 0) return { value: Math.min(wins / (positive * negative), 1) };
    return undefinedMetric(positive + negative > 0 ? "one-class" : "no-labels");
  }

  protected count(score: number, label: number, weight: number, sign: 1 | -1): void {
    this.#tree.add(score, label, sign * weight);
  }
}
