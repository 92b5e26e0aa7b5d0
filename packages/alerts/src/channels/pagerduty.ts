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

/**
 * Events API v2, which takes about two events a second. The alert's id is the dedup key. A trigger with the key of an
 * open alert pages nobody, so a raised alert gets a key of its own, and its warning is resolved.
 */
export function pagerDutyNotifier(key: string, url = EVENTS_API): Notifier {
  const enqueue = (event: object) =>
    send(url, { body: JSON.stringify({ routing_key: key, ...event }), final: [400], secrets: [key] });
  return {
    acknowledges: true,
    paceMs: 500,
    async send(notification) {
      const { kind, alert, replacesWarning } = notification;
      const failure = await enqueue({
        event_action: ACTIONS[kind],
        dedup_key: alert.raisedAt ? `${alert.id}-raised` : alert.id,
        ...(kind === "alert.firing" && detailsOf(notification)),
      });
      return failure ?? (replacesWarning ? enqueue({ event_action: "resolve", dedup_key: alert.id }) : undefined);
    },
  };
}
