// Part of the store format. Tuples, because these are written once or twice for every event.
import type { Change, CountedLabel, Output, Prediction, Truth } from "./change.ts";

export type PredictionTuple = [
  version: string,
  time: number,
  weight: number,
  segments: readonly string[],
  output: Output,
];
type LabelTuple = [truth: Truth, since: number] | null;
type ChangeTuple = [prediction: PredictionTuple, after: LabelTuple, before?: LabelTuple];

export function packPrediction({ version, time, weight, segments, output }: Prediction): PredictionTuple {
  return [version, time, weight, segments, output];
}

export function unpackPrediction([version, time, weight, segments, output]: PredictionTuple): Prediction {
  return { version, time, weight, segments, output };
}

const packLabel = (label: CountedLabel | null): LabelTuple => label && [label.truth, label.since];
const unpackLabel = (tuple: LabelTuple): CountedLabel | null => tuple && { truth: tuple[0], since: tuple[1] };

export function encodeChanges(changes: readonly Change[]): string {
  const tuples = changes.map(({ prediction, before, after }): ChangeTuple => {
    const packed = packPrediction(prediction);
    return before === undefined ? [packed, packLabel(after)] : [packed, packLabel(after), packLabel(before)];
  });
  return JSON.stringify(tuples);
}

export function decodeChanges(body: string): Change[] {
  const tuples: ChangeTuple[] = JSON.parse(body);
  return tuples.map(([prediction, after, before]) => ({
    prediction: unpackPrediction(prediction),
    before: before === undefined ? undefined : unpackLabel(before),
    after: unpackLabel(after),
  }));
}
