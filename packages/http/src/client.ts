import type { Dispatcher } from "undici";

const PROXY_VARIABLES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"];
/** Hosts that mean this machine, as `URL` normalises them. A proxy would take them to mean its own. */
const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f\w\w:\w+\]|(.+\.)?localhost\.?)$/;

export const isLoopbackUrl = ({ hostname }: URL): boolean => LOOPBACK.test(hostname);

type Options = Pick<RequestInit, "method" | "redirect" | "signal"> & {
  headers?: Record<string, string>;
  body?: string | undefined;
};

/**
 * A `fetch` that follows HTTPS_PROXY, HTTP_PROXY and NO_PROXY, and keeps its connections between requests.
 * `ca` is PEM text, and is trusted in place of the usual certificate authorities. `direct` ignores the proxy variables.
 */
export function httpClient({ ca, direct = false }: { ca?: string | undefined; direct?: boolean } = {}) {
  let dispatcher: Dispatcher | undefined;
  return async (url: string | URL, options: Options = {}): Promise<Response> => {
    // Loaded on first use, because most commands make no request.
    const { Agent, EnvHttpProxyAgent, fetch } = await import("undici");
    // Plain HTTP is forwarded and not tunnelled, because proxies such as Squid allow CONNECT only to port 443.
    dispatcher ??= direct
      ? new Agent({ connect: { ca } })
      : new EnvHttpProxyAgent({ proxyTunnel: false, connect: { ca } });
    return (await fetch(url, { ...options, dispatcher })) as Response;
  };
}

/** Why a request got no answer, such as `ECONNREFUSED`. It never holds an address, which may be a secret. */
export function whyUnreachable(error: unknown, { direct = false } = {}): string {
  let cause = Object(error);
  while (cause.cause) cause = Object(cause.cause);
  const refusal = /^Proxy .*\((\d+)\)/.exec(cause.message);
  if (refusal) return `the proxy answered ${refusal[1]}`;
  const why = typeof cause.code === "string" ? cause.code : cause.name;
  const variable = PROXY_VARIABLES.find((name) => process.env[name]);
  return variable && !direct ? `${why}; check ${variable} and NO_PROXY` : why;
}
