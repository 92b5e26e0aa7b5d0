import { BinaryPart } from "./binary-part.ts";
import type { ByteReader, ByteWriter } from "./bytes.ts";
import type { ScoreBins } from "./score-bins.ts";
import { ScoreSketch } from "./score-sketch.ts";
import { requireFinite, type Sample, Summary } from "./summary.ts";

export interface BinarySample extends Sample {
  /** Any finite number. Higher means positive. */
  score: number;
  /** Whether the model answered "positive". */
  decision: boolean;
  label: boolean | null;
}

/** Ranking metrics are exact up to 4,096 distinct scores, and bounded in error after. All others are always exact. */
export class BinarySummary extends Summary<BinarySample> {
  readonly task = "binary";
  readonly positive = new BinaryPart();
  readonly negative = new BinaryPart();
  readonly unlabelled = new BinaryPart();
  readonly sketch = new ScoreSketch(4096);

  /** What curves and thresholds are computed from. */
  bins(): ScoreBins {
    return this.sketch.bins();
  }

  /** The effective sample size of each class. */
  classSizes(): { positive: number; negative: number } {
    return { positive: this.positive.size, negative: this.negative.size };
  }

  protected add({ score, decision, label }: BinarySample, weight: number, sign: 1 | -1): void {
    requireFinite("score", score);
    if (label !== null && typeof label !== "boolean")
      throw new TypeError(`label must be true, false or null, got ${label}`);
    const part = label === null ? this.unlabelled : label ? this.positive : this.negative;
    part.add(score, decision, weight, sign);
    this.sketch.add(score, label, weight);
  }

  protected mergeBody(other: this): void {
    this.positive.sums.merge(other.positive.sums);
    this.negative.sums.merge(other.negative.sums);
    this.unlabelled.sums.merge(other.unlabelled.sums);
    this.sketch.merge(other.sketch);
  }

  protected writeBody(writer: ByteWriter): void {
    for (const part of [this.positive, this.negative, this.unlabelled]) part.sums.write(writer);
    this.sketch.write(writer);
  }

  protected readBody(reader: ByteReader): void {
    for (const part of [this.positive, this.negative, this.unlabelled]) part.sums.read(reader);
    this.sketch.read(reader);
  }
}
