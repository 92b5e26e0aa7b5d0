// An alert in words.
import { type Alert, titleOf, writeDuration } from "@rocwatch/api";
import { WHOLE_MODEL } from "./rules/subjects.ts";

type Facts = Omit<Alert, "message">;

const ENDINGS = {
  recovered: "It has recovered.",
  rebaselined: "The present was accepted as the new baseline.",
  retired: "The version is no longer in use.",
  "rule-changed": "Its rule was changed or removed.",
};

/** Three digits, or as many more as tell it from `other`. */
function figure(value: number, other?: number): string {
  const write = (number: number, digits: number): string =>
    number.toLocaleString("en", {
      minimumSignificantDigits: Number.isInteger(number) ? 1 : digits,
      maximumSignificantDigits: Math.max(digits, Math.min(Math.ceil(Math.log10(Math.abs(number) + 1)), 15)),
    });
  return write(
    value,
    [3, 4, 5, 6].find((digits) => other === undefined || write(value, digits) !== write(other, digits)) ?? 3,
  );
}

function findingOf(alert: Facts): string {
  const { type, metric, value, low, high, baseline, labelled, baselineVersion } = alert;
  if (type === "silence") return `No ${metric} have come for ${writeDuration(1000 * baseline)}.`;
  const where = alert.segment === null ? "" : ` in ${alert.segment}`;
  const events = `${labelled.toLocaleString("en")} ${type === "drift" || metric === "estimatedAuc" ? "predictions" : "labels"}`;
  const [now, before] = [figure(value, baseline), figure(baseline, value)];
  if (type === "drift")
    return `Predictions${where} have moved from the baseline: PSI is ${now}, above the limit of ${baseline}, over ${events}.`;

  const what = `${titleOf(metric).replace(/^./, (first) => first.toUpperCase())}${alert.class === null ? "" : ` of class ${alert.class}`}${where}`;
  const over = `over ${events}${low === null || high === null ? "" : ` (95% interval ${figure(low)} to ${figure(high)})`}`;
  if (type === "limit")
    return `${what} is ${now}, ${value < baseline ? "below the floor" : "above the ceiling"} of ${baseline}, ${over}.`;
  const against =
    baselineVersion === null || baselineVersion === WHOLE_MODEL
      ? `a baseline of ${before}`
      : `${before} in version ${baselineVersion}`;
  return `${what} ${value < baseline ? "fell" : "rose"} to ${now} from ${against}, ${over}.`;
}

export function messageOf(alert: Facts): string {
  const [top] = alert.contributors;
  const cause = top && `${top.segment} holds ${Math.round(100 * top.share)}% of the change.`;
  return [findingOf(alert), cause, alert.newVersion !== null && `Version ${alert.newVersion} began then.`]
    .filter(Boolean)
    .join(" ");
}

/** The model, and the version unless the alert is about all of them. */
export const subjectOf = ({ model, version }: Alert): string =>
  version === WHOLE_MODEL ? model : `${model} ${version}`;

/** The message, with how it ended if it has. */
export const storyOf = ({ message, resolution }: Alert): string =>
  resolution ? `${ENDINGS[resolution]} It had fired because: ${message}` : message;
