import { plainSpelling } from "../classification/spelling.ts";
import { LEAST_ROWS } from "./break-baseline.ts";
import { type Measure, measureWindow, type Symptom } from "./break-measures.ts";
import { describeSymptom } from "./describe-break.ts";
import { CATEGORY_OFFSET, type FeatureProfile } from "./feature-profile.ts";
import type { FeatureOptions } from "./shared-bins.ts";
import { MARGINS } from "./step-breaks.ts";

/** A median that is this many times larger or smaller may be in other units. */
const UNIT_FACTOR = 10;

/**
 * What is wrong with a feature, judged by one reference alone. Undefined if nothing is.
 *
 * Without a history, a feature that sticks or jumps cannot be told from a date or the weather. So this finds only
 * missing values, another type, and those jumps that look like other units or another spelling.
 */
export function referenceBreak(
  name: string,
  reference: FeatureProfile,
  current: FeatureProfile,
  { categorical = false, names }: FeatureOptions = {},
): string | undefined {
  if (reference.rows < LEAST_ROWS) return undefined;
  function symptomOf(measure: Measure | undefined, margin: number): Symptom | undefined {
    if (!measure || measure.rows < LEAST_ROWS || measure.size === 0) return undefined;
    const symptom = measure.symptom();
    const excess = symptom.kind === "jump" ? measure.size : symptom.share - symptom.usualShare;
    return excess > Math.max(margin, 2 / Math.sqrt(Math.min(measure.rows, reference.rows))) ? symptom : undefined;
  }
  const measures = measureWindow(current, reference, categorical);
  const jump = symptomOf(measures.jump, MARGINS.jump);
  const found =
    symptomOf(measures.missing, MARGINS.missing) ??
    symptomOf(measures.type, MARGINS.type) ??
    (jump && (hasOtherUnits(jump, reference, current) || hasOtherSpelling(jump, reference, names)) ? jump : undefined);
  return found && describeSymptom(name, found, names);
}

/** The usual median must also lie outside the new values, or the new one outside the usual, as a day of the month's never does. */
function hasOtherUnits(symptom: Symptom, reference: FeatureProfile, current: FeatureProfile): boolean {
  if (!("median" in symptom) || current.cells("number").keys.length < UNIT_FACTOR) return false;
  const { median, usualMedian } = symptom;
  const ratio = median / usualMedian;
  const isOutside = (value: number, { min, max }: FeatureProfile) => value < (min ?? value) || value > (max ?? value);
  const isScaled = ratio > 0 && Number.isFinite(ratio) && Math.max(ratio, 1 / ratio) >= UNIT_FACTOR;
  return isScaled && (isOutside(median, reference) || isOutside(usualMedian, current));
}

function hasOtherSpelling(symptom: Symptom, reference: FeatureProfile, names: FeatureOptions["names"]): boolean {
  if (!("value" in symptom) || symptom.value.type !== "text") return false;
  const spelled = names?.get(symptom.value.key);
  if (spelled === undefined) return false;
  const plain = (text: string): string => plainSpelling(text).toLowerCase();
  return (
    symptom.usualShare === 0 &&
    reference.cells("text").keys.some((key) => plain(names?.get(key - CATEGORY_OFFSET) ?? "") === plain(spelled))
  );
}
