import { type ConfusionRates, confusionRates } from "../classification/confusion.ts";
import type { Confusion } from "../core/confusion.ts";
import { requireFinite } from "../core/summary.ts";
import { BinaryPart } from "../tasks/binary/part.ts";
import { confusionOfParts, tallyOfParts } from "../tasks/binary/source.ts";
import { LastSamples, type ScoredSample } from "./last-samples.ts";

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
    const tally = tallyOfParts(this.#parts);
    return confusionRates(tally, tally.sizes);
  }

  protected count(score: number, label: number, weight: number, sign: 1 | -1): void {
    this.#parts[label ? "positive" : "negative"].addDecision(score >= this.#threshold, sign * weight, sign);
  }
}
