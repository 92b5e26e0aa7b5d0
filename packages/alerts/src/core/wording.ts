// The phrases that rule types build their messages from.
import { type Alert, DAY, HOUR, titleOf, writeDuration } from "@rocwatch/api";
import { metricFacts } from "@rocwatch/metrics/internal";

export type AlertFacts = Omit<Alert, "message">;

/** Three significant digits, or as many more as it takes to tell the value from `other`. */
export function figure(value: number, other?: number): string {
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
export function duration(seconds: number): string {
  const ms = 1000 * seconds;
  const unit = ms >= DAY ? DAY : HOUR;
  const parts = [ms - (ms % unit), (ms % unit) - (ms >= DAY ? ms % HOUR : 0)];
  return parts.filter(Boolean).map(writeDuration).join(" ") || "0m";
}

export const counted = (count: number, events: string): string => `${count.toLocaleString("en")} ${events}`;

export const inSegment = ({ segment }: AlertFacts): string => (segment === null ? "" : ` in ${segment}`);

/** The current value as text, unless it reads the same as the value at firing. */
export function changedValue({ value, current }: AlertFacts, write: (value: number) => string): string | undefined {
  return current?.value == null || write(current.value) === write(value) ? undefined : write(current.value);
}

/** For a figure that is measured over some `events`, such as "labels". */
export function describeUpdate(alert: AlertFacts, events: string): string | undefined {
  const now = alert.current?.value === null ? "undefined" : changedValue(alert, figure);
  return now && `It is now ${now}, over ${counted(alert.current?.labelled ?? 0, events)}.`;
}

/** For an alert on a registered metric. `what` is like "Recall of class a", and `over` like "over 300 labels". */
export function metricPhrases(alert: AlertFacts) {
  const { metric, low, high } = alert;
  const events = metricFacts(metric).needsLabels ? "labels" : "predictions";
  const title = titleOf(metric).replace(/^./, (first) => first.toUpperCase());
  const interval = low === null || high === null ? "" : ` (95% interval ${figure(low)} to ${figure(high)})`;
  return {
    what: `${title}${alert.class === null ? "" : ` of class ${alert.class}`}${inSegment(alert)}`,
    over: `over ${counted(alert.labelled, events)}${interval}`,
    update: describeUpdate(alert, events),
  };
}
