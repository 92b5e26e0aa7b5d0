import { createHash } from "node:crypto";
import type { Alert } from "@rocwatch/api";
import { Webhook } from "standardwebhooks";
import { type Failure, type Notifier, send } from "./notifier.ts";

const GONE = 410;

/** An alert on features fires again when another one breaks, and each such notice needs an id of its own. */
function featuresDigest({ type, causes }: Alert): string {
  if (type !== "features") return "";
  const names = JSON.stringify(causes.map(({ feature }) => feature).sort());
  return `-${createHash("sha256").update(names).digest("hex").slice(0, 8)}`;
}

/** Follows the Standard Webhooks specification. Without a secret, only the signature is left out. */
export function webhookNotifier(url: string, secret?: string): Notifier {
  const signer = secret === undefined ? undefined : new Webhook(secret);
  let disabled: Failure | undefined;
  return {
    async send({ kind, alert, now }) {
      if (disabled) return disabled;
      // Receivers drop an id that they have seen, and a raised alert has fired before.
      const id = `${alert.id}${alert.raisedAt ? "-raised" : ""}-${kind.replace(".", "-")}${featuresDigest(alert)}`;
      const body = JSON.stringify({ type: kind, data: alert });
      const headers = {
        "webhook-id": id,
        "webhook-timestamp": String(Math.floor(now / 1000)),
        ...(signer && { "webhook-signature": signer.sign(id, new Date(now), body) }),
      };
      const failure = await send(url, { body, headers, final: [GONE], secrets: [headers["webhook-signature"] ?? ""] });
      if (failure?.status === GONE)
        disabled = { error: "answered 410 before, and is off until a restart", final: true };
      return failure;
    },
  };
}
