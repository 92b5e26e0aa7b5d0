import type { Symptom, ValueKey } from "./break-measures.ts";
import type { CategoryNames } from "./category-names.ts";
import type { FeatureBreak } from "./feature-break.ts";
import { formatNumber, formatShare } from "./format-value.ts";
import { ACCEPTED_AFTER_DAYS } from "./step-breaks.ts";

const TYPE_NAMES = { number: "a number", text: "text", boolean: "a boolean" } as const;

/**
 * What is wrong with a feature, in plain text.
 * @example "income is missing in 33% of rows (usually 0%)."
 */
export function describeSymptom(feature: string, symptom: Symptom, names?: CategoryNames): string {
  const share = formatShare(symptom.share);
  const usually = `(usually ${formatShare(symptom.usualShare)})`;
  if (symptom.kind === "missing") return `${feature} is missing in ${share} of rows ${usually}.`;
  if (symptom.kind === "type") {
    const [found, expected] = [TYPE_NAMES[symptom.found], TYPE_NAMES[symptom.expected]];
    return `${feature} is ${found} instead of ${expected} in ${share} of rows ${usually}.`;
  }
  if ("value" in symptom) {
    const value = describeValue(symptom.value, names);
    return symptom.kind === "stuck"
      ? `${feature} is stuck at ${value} in ${share} of its values ${usually}.`
      : `${feature} has jumped to other values: ${value} is ${share} of them ${usually}.`;
  }
  const where = `${symptom.side === "above" ? "above" : "at most"} ${formatNumber(symptom.edge)}`;
  const [median, usualMedian] = [formatNumber(symptom.median), formatNumber(symptom.usualMedian)];
  const medians = median === usualMedian ? "" : ` Its median went from ${usualMedian} to ${median}.`;
  return `${feature} has jumped: ${share} of its values are ${where} ${usually}.${medians}`;
}

/** What is wrong with a feature or, once the break has ended, how it ended. */
export function describeBreak(feature: string, { symptom, end }: FeatureBreak, names?: CategoryNames): string {
  if (end === null) return describeSymptom(feature, symptom, names);
  if (end.reason === "recovered") return `${feature} is back to normal.`;
  return `${feature} has not recovered in ${ACCEPTED_AFTER_DAYS} days, so its present values now count as normal.`;
}

function describeValue({ type, key, exact }: ValueKey, names: CategoryNames | undefined): string {
  if (type === "boolean") return String(key === 1);
  if (type === "number") return exact ? String(key) : `about ${formatNumber(key, 2)}`;
  const name = exact ? names?.get(key) : undefined;
  return name === undefined ? "one value" : JSON.stringify(name);
}
