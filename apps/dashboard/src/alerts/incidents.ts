// How alerts lead to a model's page, and which of them that page shows.

import { ALERT_TYPES, type Alert } from "@rocwatch/api";
import { styleOf } from "../metrics/style.ts";
import type { Range } from "../view/range.ts";
import { readView, type View, WHOLE_MODEL } from "../view/view.ts";

/** The view that the alert's notices link to. While it fires, that reaches as far as its latest figure. */
export function alertView({ link, current }: Alert): View {
  const view = readView(new URLSearchParams(link.slice(link.indexOf("?"))));
  return current && Date.parse(current.at) > Date.parse(view.to) ? { ...view, to: current.at } : view;
}

/** The alert whose segments are ranked: the one in the URL, or else the first. It must have begun within the range. */
export function incidentIn(alerts: Alert[], { from, to }: Range, view: Partial<View>): Alert | undefined {
  const inView = alerts.filter((alert) => {
    const onset = Date.parse(alert.onset);
    const isOfVersion = [view.version ?? alert.version, WHOLE_MODEL].includes(alert.version);
    return ALERT_TYPES[alert.type].watches !== "arrival" && onset > from && onset < to && isOfVersion;
  });
  return view.alert === undefined ? inView[0] : inView.find(({ id }) => id === view.alert);
}

/** The alerts of one rule about one version, segment and class. They never overlap in time. */
export interface AlertLane {
  title: string;
  alerts: Alert[];
}

function laneTitle(alert: Alert): string {
  const { rule, metric, class: ofClass, version, segment } = alert;
  const watched = ALERT_TYPES[alert.type].watches === "metric" && styleOf(metric, ofClass ?? undefined).name;
  return [watched, version !== WHOLE_MODEL && version, segment, `rule ${rule}`].filter(Boolean).join(" · ");
}

/** The alerts that fired within the range. The first lane has the view's own alert, or else one about what is charted. */
export function alertLanes(alerts: Alert[], range: Range, view: Partial<View>): AlertLane[] {
  const lanes = new Map<string, Alert[]>();
  for (const alert of alerts) {
    const hasEnded = alert.resolvedAt !== null && Date.parse(alert.resolvedAt) < range.from;
    if (hasEnded || Date.parse(alert.firedAt) > range.to) continue;
    const title = laneTitle(alert);
    lanes.set(title, [...(lanes.get(title) ?? []), alert]);
  }
  const rankOf = (alert: Alert): number => (alert.id === view.alert ? 0 : isAbout(alert, view) ? 1 : 2);
  const rank = (lane: AlertLane): number => Math.min(...lane.alerts.map(rankOf));
  return [...lanes].map(([title, own]) => ({ title, alerts: own })).sort((a, b) => rank(a) - rank(b));
}

/** Whether the alert is about the same metric, class and segment as the chart. */
export const isAbout = (alert: Alert, view: Partial<View>): boolean =>
  ALERT_TYPES[alert.type].watches === "metric" &&
  alert.metric === view.metric &&
  (alert.class ?? undefined) === view.class &&
  (alert.segment ?? undefined) === view.segment;
