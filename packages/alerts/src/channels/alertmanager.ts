import { MINUTE, writeTime } from "@rocwatch/api";
import { subjectOf } from "../message.ts";
import { absoluteLink, type Courier, type Letter, send } from "./courier.ts";

const REPEAT_MS = MINUTE;
/** Alertmanager resolves an alert by itself at `endsAt`, so a few repeats can be lost without harm. */
const VALID_MS = 4 * REPEAT_MS;
const REPEAT_RESOLVED_MS = 5 * MINUTE;

/** Labels are the alert's identity, so all that can change is in the annotations. */
function alertOf({ kind, alert, createdAt, now }: Letter) {
  const { id, model, version, rule, metric, severity, segment } = alert;
  const endsAt = kind === "alert.resolved" ? Math.min(createdAt, now) : now + VALID_MS;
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
      summary: `${subjectOf(alert)}: ${alert.message}`,
      value: String(alert.value),
      baseline: String(alert.baseline),
      onset: alert.onset,
    },
    startsAt: writeTime(Math.min(Date.parse(alert.firedAt), endsAt, now)),
    endsAt: writeTime(endsAt),
    generatorURL: absoluteLink(alert),
  };
}

function postTo(address: string, body: string) {
  const url = new URL(address);
  const login = `${decodeURIComponent(url.username)}:${decodeURIComponent(url.password)}`;
  const headers = url.username ? { authorization: `Basic ${Buffer.from(login).toString("base64")}` } : undefined;
  const pathname = url.pathname.replace(/(\/api\/v2\/alerts)?\/?$/, "/api/v2/alerts");
  const secrets = [decodeURIComponent(url.password), Buffer.from(login).toString("base64")];
  return send(Object.assign(url, { username: "", password: "", pathname }), { body, headers, final: [400], secrets });
}

/** Every replica is written to, and one that takes a notice is enough, as they share what they have sent. */
export function alertmanagerCourier(addresses: readonly string[]): Courier {
  return {
    async send(letter) {
      const body = JSON.stringify([alertOf(letter)]);
      const failures = await Promise.all(addresses.map((address) => postTo(address, body)));
      const failure = failures.find((one) => one && !one.final) ?? failures.find(Boolean);
      if (!failure || addresses.length === 1) return failure;
      const error = `(replica ${failures.indexOf(failure) + 1}) ${failure.error}`;
      return { ...failure, error, partial: failures.includes(undefined) };
    },
    repeatAt: ({ kind, createdAt, now }) =>
      kind === "alert.firing" || now + REPEAT_MS <= createdAt + REPEAT_RESOLVED_MS ? now + REPEAT_MS : null,
  };
}
