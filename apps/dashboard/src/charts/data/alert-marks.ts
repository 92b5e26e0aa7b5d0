import { ALERT_TYPES, type Alert } from "@rocwatch/api";
import { directionOf } from "@rocwatch/metrics/internal";
import { WHOLE_MODEL } from "../../view/view.ts";
import type { Row } from "./series-rows.ts";

export interface AlertMark {
  time: number;
  value: number;
  /** The window in which the alert fired. */
  isFiring: boolean;
}

/** 1 if a drop or limit alert is about a value that is too high, and -1 if too low. */
const breachDirection = ({ type, metric, value, baseline }: Alert): number =>
  ALERT_TYPES[type].threshold === "limit" ? Math.sign(value - baseline) : -directionOf(metric);

/** The window in which each alert fired and, if `limit` is given, each later window of the alert that breaches it. */
export function alertMarks(rows: Row[], versions: { version: string }[], alerts: Alert[], limit?: number): AlertMark[] {
  return alerts.flatMap((alert) => {
    const column = alert.version === WHOLE_MODEL ? 0 : versions.findIndex(({ version }) => version === alert.version);
    const [fired, ended] = [
      Date.parse(alert.firedAt),
      alert.resolvedAt ? Date.parse(alert.resolvedAt) : Number.POSITIVE_INFINITY,
    ];
    const first = rows.findIndex(({ time }) => time >= fired);
    return rows.flatMap(({ time, cells }, i) => {
      const point = cells[column]?.point;
      if (point?.value == null || time < fired) return [];
      const isFiring = i === first && fired >= Date.parse(point.time);
      const isBeyond = limit !== undefined && time <= ended && (point.value - limit) * breachDirection(alert) > 0;
      return isFiring || isBeyond ? { time, value: point.value, isFiring } : [];
    });
  });
}
