import { rocAuc } from "../../classification/roc-auc.ts";
import { classWeight, type LabelPolicy } from "../../core/label-policy.ts";
import type { MetricValue } from "../../core/metric-value.ts";
import { requireFinite, type Sample, Summary } from "../../core/summary.ts";
import type { ByteReader, ByteWriter } from "../../numeric/bytes.ts";
import type { ScoreBins } from "../../sketches/score-bins.ts";
import { COLUMN, ScoreSketch } from "../../sketches/score-sketch.ts";
import { BinaryPart } from "./part.ts";

export interface BinarySample extends Sample {
  /** Any finite number. Higher means positive. */
  score: number;
  /** Whether the model answered "positive". */
  decision: boolean;
  label: boolean | null;
}

/** Curve metrics are exact up to 4,096 distinct scores, and bounded in error after. All others are always exact. */
export class BinarySummary extends Summary<BinarySample> {
  readonly task = "binary";
  readonly positive = new BinaryPart();
  readonly negative = new BinaryPart();
  /** The unlabelled, by decision. */
  readonly decidedPositive = new BinaryPart();
  readonly decidedNegative = new BinaryPart();
  readonly sketch = new ScoreSketch(4096);

  /** What curves and thresholds are computed from. */
  bins(): ScoreBins {
    return this.sketch.bins();
  }

  /** The effective sample size of each class. */
  classSizes(): { positive: number; negative: number } {
    return { positive: this.positive.size, negative: this.negative.size };
  }

  auc(): MetricValue {
    return rocAuc(this.bins(), this.classSizes());
  }

  override withPolicy(policy: LabelPolicy): BinarySummary {
    const { otherwise, classWeights } = policy;
    if (!otherwise && !classWeights) return this;
    const { positive, negative, decidedPositive, decidedNegative } = COLUMN;
    const unlabelled = otherwise
      ? [otherwise === "prediction" ? positive : negative, negative]
      : [decidedPositive, decidedNegative];
    const targets = [positive, negative, ...unlabelled];
    const factors = [classWeight(policy, "positive"), classWeight(policy, "negative")];
    const read = new BinarySummary();
    read.countAs(this, otherwise !== undefined);
    read.sketch.mergeMoved(this.sketch, targets, factors);
    for (const [column, part] of this.#parts().entries()) {
      const target = targets[column] ?? column;
      read.#parts()[target]?.mergeWeighted(part, factors[target] ?? 1);
    }
    return read;
  }

  /** In the order of the sketch's columns. */
  #parts(): BinaryPart[] {
    return [this.positive, this.negative, this.decidedPositive, this.decidedNegative];
  }

  protected add({ score, decision, label }: BinarySample, weight: number, sign: 1 | -1): void {
    requireFinite("score", score);
    if (label !== null && typeof label !== "boolean")
      throw new TypeError(`label must be true, false or null, got ${label}`);
    const part =
      label === null ? (decision ? this.decidedPositive : this.decidedNegative) : label ? this.positive : this.negative;
    part.add(score, decision, weight, sign);
    this.sketch.add(score, label, weight, decision);
  }

  protected mergeBody(other: this): void {
    this.positive.sums.merge(other.positive.sums);
    this.negative.sums.merge(other.negative.sums);
    this.decidedPositive.sums.merge(other.decidedPositive.sums);
    this.decidedNegative.sums.merge(other.decidedNegative.sums);
    this.sketch.merge(other.sketch);
  }

  protected writeBody(writer: ByteWriter): void {
    for (const part of this.#parts()) part.sums.write(writer);
    this.sketch.write(writer);
  }

  protected readBody(reader: ByteReader): void {
    for (const part of this.#parts()) part.sums.read(reader);
    this.sketch.read(reader);
  }
}
