import { subjectOf } from "../records/message.ts";
import { absoluteLink, type Courier, clip, type Letter, send } from "./notifier.ts";

const EVENTS_API = "https://events.pagerduty.com/v2/enqueue";
const ACTIONS = { "alert.firing": "trigger", "alert.acknowledged": "acknowledge", "alert.resolved": "resolve" };

function detailsOf({ alert }: Letter) {
  const href = absoluteLink(alert);
  return {
    client: "rocwatch",
    links: href ? [{ href, text: "Open the chart" }] : [],
    payload: {
      summary: clip(`${subjectOf(alert)}: ${alert.message}`, 1024),
      source: alert.model,
      severity: alert.severity,
      component: alert.version,
      class: alert.type,
      custom_details: alert,
    },
  };
}

/** Events API v2, which takes about two events a second. The alert's id is the dedup key. */
export function pagerDutyCourier(key: string, url = EVENTS_API): Courier {
  return {
    acknowledges: true,
    paceMs: 500,
    send(letter) {
      const event = { routing_key: key, event_action: ACTIONS[letter.kind], dedup_key: letter.alert.id };
      const body = JSON.stringify(letter.kind === "alert.firing" ? { ...event, ...detailsOf(letter) } : event);
      return send(url, { body, final: [400], secrets: [key] });
    },
  };
}
