import { modelAndVersion } from "../records/message.ts";
import { absoluteLink, clip, type Notification, type Notifier, send } from "./notifier.ts";

const EVENTS_API = "https://events.pagerduty.com/v2/enqueue";
const ACTIONS = { "alert.firing": "trigger", "alert.acknowledged": "acknowledge", "alert.resolved": "resolve" };

function detailsOf({ alert }: Notification) {
  const href = absoluteLink(alert);
  return {
    client: "rocwatch",
    links: href ? [{ href, text: "Open the chart" }] : [],
    payload: {
      summary: clip(`${modelAndVersion(alert)}: ${alert.message}`, 1024),
      source: alert.model,
      severity: alert.severity,
      component: alert.version,
      class: alert.type,
      custom_details: alert,
    },
  };
}

/** Events API v2, which takes about two events a second. The alert's id is the dedup key. */
export function pagerDutyNotifier(key: string, url = EVENTS_API): Notifier {
  return {
    acknowledges: true,
    paceMs: 500,
    send(notification) {
      const event = { routing_key: key, event_action: ACTIONS[notification.kind], dedup_key: notification.alert.id };
      const body = JSON.stringify(
        notification.kind === "alert.firing" ? { ...event, ...detailsOf(notification) } : event,
      );
      return send(url, { body, final: [400], secrets: [key] });
    },
  };
}
