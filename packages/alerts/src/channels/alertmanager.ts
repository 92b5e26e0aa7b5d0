import { MINUTE, writeTime } from "@rocwatch/api";
import { modelAndVersion } from "../records/message.ts";
import { type Api, syncSilence } from "./alertmanager-silence.ts";
import { absoluteLink, type Failure, type Notification, type Notifier, send } from "./notifier.ts";

const REPEAT_MS = MINUTE;
/** Alertmanager resolves an alert by itself at `endsAt`, so a few repeats can be lost without harm. */
const VALID_MS = 4 * REPEAT_MS;
const REPEAT_RESOLVED_MS = 5 * MINUTE;
/** By default, an alert that joins an open group waits for a `group_interval` of five minutes. */
const HOLDS_MS = 6 * MINUTE;

/** Labels are the alert's identity, so all that can change is in the annotations. */
function alertOf({ kind, alert, createdAt, now, expiresAt = now + VALID_MS }: Notification) {
  const { id, model, version, rule, metric, severity, segment } = alert;
  const endsAt = kind === "alert.resolved" ? Math.min(createdAt, now) : expiresAt;
  return {
    labels: {
      alertname: `rocwatch_${alert.type}`,
      id,
      model,
      version,
      rule,
      metric,
      severity,
      segment: segment ?? undefined,
      class: alert.class ?? undefined,
    },
    annotations: {
      summary: `${modelAndVersion(alert)}: ${alert.message}`,
      value: String(alert.value),
      current: alert.current?.value?.toString(),
      baseline: String(alert.baseline),
      onset: alert.onset,
    },
    startsAt: writeTime(Math.min(Date.parse(alert.firedAt), endsAt, now)),
    endsAt: writeTime(endsAt),
    generatorURL: absoluteLink(alert),
  };
}

/** The severity is a label, so a raised alert is a new one to Alertmanager, and its warning has to be ended. */
function alertsOf(notification: Notification) {
  const warning = { ...notification.alert, severity: "warning" as const };
  const ended = notification.replacesWarning
    ? [alertOf({ ...notification, kind: "alert.resolved", alert: warning })]
    : [];
  return [alertOf(notification), ...ended];
}

function apiOf(address: string): Api {
  const { origin, pathname, search, username, password } = new URL(address);
  const base = origin + pathname.replace(/(\/api\/v2\/alerts)?\/?$/, "/api/v2/");
  const login = Buffer.from(`${decodeURIComponent(username)}:${decodeURIComponent(password)}`).toString("base64");
  const headers = username ? { authorization: `Basic ${login}` } : undefined;
  return (route, request) => {
    const url = new URL(route, base);
    url.search = [search.slice(1), url.search.slice(1)].filter(Boolean).join("&");
    return send(url, { ...request, headers, secrets: [decodeURIComponent(password), login] });
  };
}

/** The silence goes first, so that it covers a firing alert and no longer covers a resolved one. */
async function sendTo(address: string, notification: Notification): Promise<Failure | undefined> {
  const api = apiOf(address);
  const unsynced = await syncSilence(api, notification);
  const failure = await api("alerts", { body: JSON.stringify(alertsOf(notification)), final: [400] });
  return failure ?? (unsynced && { error: `took the alert, but for its silence ${unsynced.error}`, partial: true });
}

/** Every replica is written to, and one that takes a notice is enough, as they share what they have sent. */
export function alertmanagerNotifier(addresses: readonly string[]): Notifier {
  return {
    holdsMs: HOLDS_MS,
    async send(notification) {
      const failures = await Promise.all(addresses.map((address) => sendTo(address, notification)));
      const failure = failures.find((one) => one && !one.final) ?? failures.find(Boolean);
      if (!failure || addresses.length === 1) return failure;
      const error = `(replica ${failures.indexOf(failure) + 1}) ${failure.error}`;
      return { ...failure, error, partial: failures.some((one) => !one || one.partial) };
    },
    repeatAt: ({ kind, createdAt, now }) =>
      kind === "alert.firing" || now + REPEAT_MS <= createdAt + REPEAT_RESOLVED_MS ? now + REPEAT_MS : null,
  };
}
