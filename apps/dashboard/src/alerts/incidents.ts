// How alerts lead to a model's page, and which of them that page shows.

import { ALERT_TYPES, type Alert, HOUR, writeTime } from "@rocwatch/api";
import { styleOf } from "../metrics/style.ts";
import type { Range } from "../view/range.ts";
import { featureView, readView, type View, WHOLE_MODEL } from "../view/view.ts";

export const isAboutFeatures = ({ type }: Alert): boolean => ALERT_TYPES[type].watches === "features";

/** Whether a feature was broken at some time in the range. An estimate takes the scores on trust, so it is then withheld. */
export const hadBrokenFeature = (alerts: Alert[], { from, to }: Range): boolean =>
  alerts.some(
    (alert) =>
      isAboutFeatures(alert) &&
      Date.parse(alert.onset) < to &&
      (alert.resolvedAt === null || Date.parse(alert.resolvedAt) > from),
  );

/** The alert's own time, without the margins of its link, which would dilute a feature's distribution. */
export function alertPeriod(alert: Alert): View {
  const linked = linkedView(alert);
  const { onset, firedAt, resolvedAt } = alert;
  if (resolvedAt === null) return { ...linked, from: onset };
  // An alert resolves only after a healthy stretch, so its last hour is left out.
  return { ...linked, from: onset, to: writeTime(Math.max(Date.parse(resolvedAt) - HOUR, Date.parse(firedAt))) };
}

/** The view that the alert's notices link to. While it fires, that reaches as far as its latest figure. */
function linkedView({ link, current }: Alert): View {
  const view = readView(new URLSearchParams(link.slice(link.indexOf("?"))));
  return current && Date.parse(current.at) > Date.parse(view.to) ? { ...view, to: current.at } : view;
}

/** Where an alert is best seen: at the feature that broke, or else on the chart of its metric. */
export function alertView(alert: Alert): Partial<View> {
  if (!isAboutFeatures(alert)) return linkedView(alert);
  return featureView(alertPeriod(alert), alert.causes[0]?.feature);
}

/** The alert whose segments are ranked: the one in the URL, or else the first. It must have begun within the range. */
export function incidentIn(alerts: Alert[], { from, to }: Range, view: Partial<View>): Alert | undefined {
  const inView = alerts.filter((alert) => {
    const onset = Date.parse(alert.onset);
    const isOfVersion = [view.version ?? alert.version, WHOLE_MODEL].includes(alert.version);
    return (
      ALERT_TYPES[alert.type].watches !== "arrival" &&
      (onset > from || (onset === from && alert.id === view.alert)) &&
      onset < to &&
      isOfVersion
    );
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
