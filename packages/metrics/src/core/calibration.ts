/** The central 99.8% of the outputs that an estimator learnt from, ends included. */
export interface OutputRange {
  low: number;
  high: number;
}

/** The share of a baseline's outputs that lies beyond each end of its `OutputRange`. */
export const OUTPUT_TAIL = 0.001;
/** An estimate is withheld when more than this share of the outputs is outside that range. */
export const MOST_OUTSIDE = 0.2;

/** The calibration of scores, learnt from a labelled baseline. */
export interface Calibration extends OutputRange {
  /** The probability of a positive. */
  chance(score: number): number;
  /** The flat steps of `chance`, ascending: each one's highest score, and the effective number of its labels. */
  steps: { to: number; size: number }[];
  /** The factor on each class's weight, where one class was downsampled before it was logged. */
  classWeights: { positive: number; negative: number };
}
