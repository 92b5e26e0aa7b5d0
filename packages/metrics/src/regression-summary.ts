import type { ByteReader, ByteWriter } from "./bytes.ts";
import { ExactSums } from "./exact-sums.ts";
import { PairGrid } from "./pair-grid.ts";
import { ScoreSketch } from "./score-sketch.ts";
import { LIMITS, type Sample, Summary } from "./summary.ts";

export interface RegressionSample extends Sample {
  value: number;
  label: number | null;
}

/** Slots, in the order of the summary format: sums over labelled samples, of weight w, value v, label y, e = v - y. */
export const SUM = {
  w: 0,
  wv: 1,
  wy: 2,
  wvv: 3,
  wyy: 4,
  wvy: 5,
  we: 6,
  wAbsE: 7,
  we2: 8,
  wRelativeE: 9,
  zeroLabels: 10,
  // The variance of a weighted mean of x takes the sums of w², w²x and w²x².
  w2: 11,
  w2e: 12,
  w2AbsE: 13,
  w2e2: 14,
  w2e4: 15,
} as const;

/** Every metric comes from exact sums. The distributions, which are for charts and drift, are coarse. */
export class RegressionSummary extends Summary<RegressionSample> {
  readonly task = "regression";
  readonly sums = new ExactSums(Object.keys(SUM).length);
  /** Value minus label, in the positive column. */
  readonly errors = new ScoreSketch(256);
  /** Predicted values: labelled ones in the positive column. */
  readonly values = new ScoreSketch(1024);
  readonly grid = new PairGrid();

  protected add({ value, label }: RegressionSample, weight: number, sign: 1 | -1): void {
    requireInRange("value", value);
    if (label !== null) requireInRange("label", label);
    this.values.add(value, label === null ? null : true, weight);
    if (label === null) return;

    const { sums } = this;
    sums.add(SUM.w, weight);
    sums.addProduct(SUM.wv, weight, value);
    sums.addProduct(SUM.wy, weight, label);
    sums.addTripleProduct(SUM.wvv, weight, value, value);
    sums.addTripleProduct(SUM.wyy, weight, label, label);
    sums.addTripleProduct(SUM.wvy, weight, value, label);

    const error = value - label;
    const absolute = Math.abs(error);
    const squared = error * error;
    const squaredWeight = sign * weight * weight;
    sums.add(SUM.we, weight * error);
    sums.add(SUM.wAbsE, weight * absolute);
    sums.add(SUM.we2, weight * squared);
    if (label === 0) sums.add(SUM.zeroLabels, sign);
    else sums.add(SUM.wRelativeE, (weight * absolute) / Math.max(Math.abs(label), Number.EPSILON));
    sums.add(SUM.w2, squaredWeight);
    sums.add(SUM.w2e, squaredWeight * error);
    sums.add(SUM.w2AbsE, squaredWeight * absolute);
    sums.add(SUM.w2e2, squaredWeight * squared);
    sums.add(SUM.w2e4, squaredWeight * squared * squared);

    this.errors.add(error, true, weight);
    this.grid.add(value, label, weight);
  }

  protected mergeBody(other: this): void {
    this.sums.merge(other.sums);
    this.errors.merge(other.errors);
    this.values.merge(other.values);
    this.grid.merge(other.grid);
  }

  protected writeBody(writer: ByteWriter): void {
    for (const piece of [this.sums, this.errors, this.values, this.grid]) piece.write(writer);
  }

  protected readBody(reader: ByteReader): void {
    for (const piece of [this.sums, this.errors, this.values, this.grid]) piece.read(reader);
  }
}

function requireInRange(name: string, value: number): void {
  if (!(Math.abs(value) <= LIMITS.maxRegressionMagnitude)) {
    throw new RangeError(`${name} must be a number within ±${LIMITS.maxRegressionMagnitude}, got ${value}`);
  }
}
