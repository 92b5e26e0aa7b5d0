import { effectiveSize } from "../../core/metric-value.ts";
import { ExactSums } from "../../numeric/exact-sums.ts";
import { productDifference } from "../../numeric/expansion.ts";
import { logLossTerm } from "../../numeric/log-loss-term.ts";

export const CALIBRATION_BINS = 10;

/** Bins include their upper edge, as in scikit-learn's calibration_curve. */
export const calibrationBinOf = (score: number): number => Math.max(Math.ceil(score * CALIBRATION_BINS) - 1, 0);

// Slots, in the order of the summary format.
const COUNT = 0;
const NOT_PROBABILITIES = 1;
const WEIGHT = 2;
const SQUARED_WEIGHT = 3;
const DECIDED_WEIGHT = 4;
const DECIDED_SQUARED_WEIGHT = 5;
const BRIER_IF_POSITIVE = 6;
const BRIER_IF_NEGATIVE = 7;
const LOG_LOSS_IF_POSITIVE = 8;
const LOG_LOSS_IF_NEGATIVE = 9;
const BIN_WEIGHT = 10;
const BIN_SCORE = BIN_WEIGHT + CALIBRATION_BINS;

/**
 * The sums of one kind of sample: positive, negative, or unlabelled and decided either way.
 * Each part keeps its losses under both labels, so the unlabelled can be given a label when they are read.
 */
export class BinaryPart {
  readonly sums = new ExactSums(BIN_SCORE + CALIBRATION_BINS);

  addDecision(decision: boolean, weight: number, sign: 1 | -1): void {
    const { sums } = this;
    const squaredWeight = sign * weight * weight;
    sums.add(COUNT, sign);
    sums.add(WEIGHT, weight);
    sums.add(SQUARED_WEIGHT, squaredWeight);
    if (!decision) return;
    sums.add(DECIDED_WEIGHT, weight);
    sums.add(DECIDED_SQUARED_WEIGHT, squaredWeight);
  }

  add(score: number, decision: boolean, weight: number, sign: 1 | -1): void {
    const { sums } = this;
    this.addDecision(decision, weight, sign);
    if (score < 0 || score > 1) {
      sums.add(NOT_PROBABILITIES, sign);
      return;
    }
    sums.add(BRIER_IF_POSITIVE, weight * (1 - score) * (1 - score));
    sums.add(BRIER_IF_NEGATIVE, weight * score * score);
    sums.add(LOG_LOSS_IF_POSITIVE, weight * logLossTerm(score));
    sums.add(LOG_LOSS_IF_NEGATIVE, weight * logLossTerm(1 - score));
    const bin = calibrationBinOf(score);
    sums.add(BIN_WEIGHT + bin, weight);
    sums.add(BIN_SCORE + bin, weight * score);
  }

  /** Adds `other` as if each of its samples had weighed `factor` times as much. */
  mergeWeighted(other: BinaryPart, factor: number): void {
    this.sums.mergeScaled(other.sums, (slot) =>
      slot < WEIGHT ? 1 : slot === SQUARED_WEIGHT || slot === DECIDED_SQUARED_WEIGHT ? factor * factor : factor,
    );
  }

  /** The effective sample size. */
  get size(): number {
    return effectiveSize(this.weight, this.squaredWeight);
  }

  get allProbabilities(): boolean {
    return this.sums.value(NOT_PROBABILITIES) === 0;
  }

  get weight(): number {
    return this.sums.value(WEIGHT);
  }

  get squaredWeight(): number {
    return this.sums.value(SQUARED_WEIGHT);
  }

  get decidedPositive(): number {
    return this.sums.value(DECIDED_WEIGHT);
  }

  get decidedPositiveSquaredWeight(): number {
    return this.sums.value(DECIDED_SQUARED_WEIGHT);
  }

  get decidedNegative(): number {
    return productDifference(this.sums.expansion(WEIGHT), [1], this.sums.expansion(DECIDED_WEIGHT), [1]);
  }

  brierSum(label: boolean): number {
    return this.sums.value(label ? BRIER_IF_POSITIVE : BRIER_IF_NEGATIVE);
  }

  logLossSum(label: boolean): number {
    return this.sums.value(label ? LOG_LOSS_IF_POSITIVE : LOG_LOSS_IF_NEGATIVE);
  }

  calibrationBin(bin: number): { weight: number; scoreSum: number } {
    return { weight: this.sums.value(BIN_WEIGHT + bin), scoreSum: this.sums.value(BIN_SCORE + bin) };
  }
}
