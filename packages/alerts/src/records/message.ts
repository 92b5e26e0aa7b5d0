// An alert in words.
import { type Alert, DAY, HOUR, titleOf, writeDuration } from "@rocwatch/api";
import { WHOLE_MODEL } from "../engine/instances.ts";

type Facts = Omit<Alert, "message">;

const ENDINGS = {
  recovered: "It has recovered.",
  rebaselined: "The present was accepted as the new baseline.",
  retired: "The version is no longer in use.",
  "rule-changed": "Its rule was changed or removed.",
  deleted: "The model was deleted.",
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

/** Seconds as their two largest units, such as `2h 5m`. */
function duration(seconds: number): string {
  const ms = 1000 * seconds;
  const unit = ms >= DAY ? DAY : HOUR;
  const parts = [ms - (ms % unit), (ms % unit) - (ms >= DAY ? ms % HOUR : 0)];
  return parts.filter(Boolean).map(writeDuration).join(" ") || "0m";
}

function eventsOf({ type, metric }: Facts, count: number): string {
  return `${count.toLocaleString("en")} ${type === "drift" || metric === "estimatedAuc" ? "predictions" : "labels"}`;
}

/** What the figure is now, if that reads differently from what it was at firing. */
function updateOf(alert: Facts): string | undefined {
  const { type, value, current } = alert;
  if (!current) return undefined;
  if (current.value === null) return `It is now undefined, over ${eventsOf(alert, current.labelled)}.`;
  const write = type === "silence" || type === "lag" ? duration : figure;
  const now = write(current.value);
  if (now === write(value)) return undefined;
  if (type === "silence") return `It has now been ${now}.`;
  return type === "lag"
    ? `Reading is now ${now} behind.`
    : `It is now ${now}, over ${eventsOf(alert, current.labelled)}.`;
}

function findingOf(alert: Facts, is: "is" | "was"): string {
  const { type, metric, value, low, high, baseline, labelled, baselineVersion } = alert;
  if (type === "silence") return `No ${metric} have come for ${writeDuration(1000 * baseline)}.`;
  if (type === "lag")
    return `Reading of the Kafka topic ${alert.topic} ${is} ${duration(value)} behind, so this model's figures and alerts are late.`;
  const where = alert.segment === null ? "" : ` in ${alert.segment}`;
  const events = eventsOf(alert, labelled);
  const [now, before] = [figure(value, baseline), figure(baseline, value)];
  if (type === "drift")
    return `Predictions${where} have moved from the baseline: PSI ${is} ${now}, above the limit of ${baseline}, over ${events}.`;

  const what = `${titleOf(metric).replace(/^./, (first) => first.toUpperCase())}${alert.class === null ? "" : ` of class ${alert.class}`}${where}`;
  const over = `over ${events}${low === null || high === null ? "" : ` (95% interval ${figure(low)} to ${figure(high)})`}`;
  if (type === "limit")
    return `${what} ${is} ${now}, ${value < baseline ? "below the floor" : "above the ceiling"} of ${baseline}, ${over}.`;
  const against =
    baselineVersion === null || baselineVersion === WHOLE_MODEL
      ? `a baseline of ${before}`
      : `${before} in version ${baselineVersion}`;
  return `${what} ${value < baseline ? "fell" : "rose"} to ${now} from ${against}, ${over}.`;
}

export function messageOf(alert: Facts): string {
  const [top] = alert.contributors;
  const cause = top && `${top.segment} holds ${Math.round(100 * top.share)}% of the change.`;
  const update = updateOf(alert);
  const begun = alert.newVersion !== null && `Version ${alert.newVersion} began then.`;
  return [findingOf(alert, update || (alert.type === "lag" && alert.resolution) ? "was" : "is"), cause, begun, update]
    .filter(Boolean)
    .join(" ");
}

/** The model, and the version unless the alert is about all of them. */
export const modelAndVersion = ({ model, version }: Alert): string =>
  version === WHOLE_MODEL ? model : `${model} ${version}`;

/** The message, with how it ended if it has. */
export function messageWithResolution({ type, message, resolution }: Alert): string {
  if (!resolution) return message;
  const ending = type === "lag" && resolution === "retired" ? "The topic is no longer in use." : ENDINGS[resolution];
  return `${ending} It had fired because: ${message}`;
}
