import type { Alert } from "@rocwatch/api";
import type { Channel } from "@rocwatch/config";
import { alertmanagerCourier } from "./alertmanager.ts";
import type { Courier } from "./notifier.ts";
import { pagerDutyCourier } from "./pagerduty.ts";
import { slackCourier } from "./slack.ts";
import { webhookCourier } from "./webhook.ts";

/** The channel that `--webhook` makes. */
export const WEBHOOK_CHANNEL = "webhook";

/** A channel that is ready to be written to. Keep one for as long as the process. */
export interface Outlet {
  name: string;
  minSeverity?: Alert["severity"] | undefined;
  courier: Courier;
  /** Goes in front of an alert's link. */
  dashboard: string;
}

function courierFor(channel: Channel): Courier {
  switch (channel.type) {
    case "webhook":
      return webhookCourier(channel.url, channel.secret);
    case "slack":
      return slackCourier(channel.url);
    case "pagerduty":
      return pagerDutyCourier(channel.key, channel.url);
    case "alertmanager":
      return alertmanagerCourier([channel.url].flat());
  }
}

export function openOutlet(name: string, channel: Channel, dashboard = ""): Outlet {
  return {
    name,
    minSeverity: channel.minSeverity,
    courier: courierFor(channel),
    dashboard: dashboard.replace(/\/$/, ""),
  };
}

export const nameOf = ({ name }: Outlet): string => (name === WEBHOOK_CHANNEL ? "the webhook" : `channel ${name}`);

export const withLink = ({ dashboard }: Outlet, alert: Alert): Alert => ({ ...alert, link: dashboard + alert.link });
