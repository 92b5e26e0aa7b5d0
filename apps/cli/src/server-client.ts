import { setTimeout as sleep } from "node:timers/promises";
import { UsageError } from "./errors.ts";

const MAX_BUSY_MS = 300_000;
const REQUEST_TIMEOUT_MS = 300_000;

/** Tries again for as long as `attempt` says that the other end is busy, by giving nothing. */
export async function patiently<T>(name: string, attempt: () => Promise<T | undefined>): Promise<T> {
  for (const deadline = Date.now() + MAX_BUSY_MS; Date.now() < deadline; await sleep(500)) {
    const result = await attempt();
    if (result !== undefined) return result;
  }
  throw new Error(`${name} has been busy for five minutes; it is safe to run this again`);
}

/** A running rocwatch, as `--url` names it. */
export function serverClient(address: string) {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new UsageError("--url must be an address such as http://127.0.0.1:4750, without a user name");
  }
  const name = `${url.origin}${url.pathname}`.replace(/\/$/, "");

  /** With `json`, it is a POST. */
  function ask<T>(route: string, schema: { safeParse(body: unknown): { data?: T } }, json?: string): Promise<T> {
    const post = json && { method: "POST", headers: { "content-type": "application/json" }, body: json };
    return patiently(name, async () => {
      const response = await fetch(`${name}/api/v1/${route}`, {
        ...(post || {}),
        signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      }).catch((cause) => {
        throw new Error(`cannot reach ${name} (${cause.cause?.code ?? cause.message}); it is safe to run this again`, {
          cause,
        });
      });
      const body = await response.json().catch(() => undefined);
      if (response.status === 429 || response.status === 503) return undefined;
      const { data } = schema.safeParse(body);
      if (response.ok && data) return data;
      throw new Error(`${name} answered ${response.status}: ${Object(body).error ?? "is it a rocwatch server?"}`);
    });
  }
  return { name, ask };
}
