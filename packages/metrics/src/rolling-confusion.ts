import { confusionOfParts, ratesOfParts } from "./binary-metrics.ts";
import { BinaryPart } from "./binary-part.ts";
import type { Confusion, ConfusionRates } from "./confusion.ts";
import { LastSamples, type ScoredSample } from "./last-samples.ts";
import { requireFinite } from "./summary.ts";

/** The confusion matrix of the last `capacity` samples. O(1) to update and to read, and it never drifts. */
export class RollingConfusion extends LastSamples {
  readonly #threshold: number;
  readonly #parts = { positive: new BinaryPart(), negative: new BinaryPart() };

  constructor(capacity: number, threshold = 0.5) {
    super(capacity);
    requireFinite("threshold", threshold);
    this.#threshold = threshold;
  }

  update({ score, label, weight }: ScoredSample): void {
    this.push(this.number("scores", score), this.side(label), weight);
  }

  counts(): Confusion {
    return confusionOfParts(this.#parts);
  }

  rates(): ConfusionRates {
    return ratesOfParts(this.#parts);
  }

  protected count(score: number, label: number, weight: number, sign: 1 | -1): void {
    this.#parts[label ? "positive" : "negative"].addDecision(score >= this.#threshold, sign * weight, sign);
  }
}
