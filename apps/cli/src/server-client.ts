import { setTimeout as sleep } from "node:timers/promises";
import { UsageError } from "./errors.ts";
import { clientToken } from "./tokens.ts";

const MAX_BUSY_MS = 300_000;

/** Tries again for as long as `attempt` says that the other end is busy, by giving nothing. */
export async function patiently<T>(name: string, attempt: () => Promise<T | undefined>): Promise<T> {
  for (const deadline = Date.now() + MAX_BUSY_MS; Date.now() < deadline; await sleep(500)) {
    const result = await attempt();
    if (result !== undefined) return result;
  }
  throw new Error(`${name} has been busy for five minutes; it is safe to run this again`);
}

/** The server knows the token, but it does not allow this. */
export class ForbiddenError extends Error {}

/** A running rocwatch, as `--url` names it. */
export function serverClient(address: string) {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new UsageError("--url must be an address such as http://127.0.0.1:4750, without a user name");
  }
  const name = `${url.origin}${url.pathname}`.replace(/\/$/, "");

  const token = clientToken();

  function failure(status: number, body: unknown): Error {
    if (status === 401)
      return new Error(`${name} ${token ? "does not know the token in" : "needs a token: set"} ROCWATCH_TOKEN`);
    const message = `${name} answered ${status}: ${Object(body).error ?? "is it a rocwatch server?"}`;
    return status === 403 ? new ForbiddenError(message) : new Error(message);
  }

  /** A 2xx answer, whose body is left to be read at any pace. With `json`, it is a POST unless `method` says otherwise. */
  function open(route: string, json?: string, method = json ? "POST" : "GET"): Promise<Response> {
    const headers = {
      ...(json && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    return patiently(name, async () => {
      // fetch itself gives up on a server that sends nothing for five minutes.
      const response = await fetch(`${name}/api/v1/${route}`, { method, headers, body: json }).catch((cause) => {
        throw new Error(`cannot reach ${name} (${cause.cause?.code ?? cause.message}); it is safe to run this again`, {
          cause,
        });
      });
      if (response.ok) return response;
      const body = await response.json().catch(() => undefined);
      if (response.status === 429 || response.status === 503) return undefined;
      throw failure(response.status, body);
    });
  }

  async function ask<T>(
    route: string,
    schema: { safeParse(body: unknown): { data?: T } },
    json?: string,
    method?: string,
  ): Promise<T> {
    const response = await open(route, json, method);
    const body = await response.json().catch(() => undefined);
    const { data } = schema.safeParse(body);
    if (data) return data;
    throw failure(response.status, body);
  }
  return { name, ask, open };
}
