// Protection from cross-site requests. A browser lets any page send requests here, and names that page in the headers.
import type { IncomingHttpHeaders } from "node:http";
import { BlockList, isIP } from "node:net";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

/** Whether a name or an address can only mean this machine. No name is looked up, since its owner could change it. */
export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[(.*)\]$/, "$1");
  const family = isIP(bare);
  return family === 0 ? /(^|\.)localhost\.?$/i.test(bare) : LOOPBACK.check(bare, family === 4 ? "ipv4" : "ipv6");
}

const ADVICE = "behind a proxy, set publicUrl to its address";

/** A page can point its own name at 127.0.0.1 (DNS rebinding), and only the Host header then gives it away. */
export function checkHost({ host = "" }: IncomingHttpHeaders, publicUrl: URL | undefined): string | undefined {
  const name = URL.parse(`http://${host}`)?.hostname;
  if (name && (isLoopback(name) || name === publicUrl?.hostname)) return undefined;
  return `this server answers only to localhost and loopback addresses; ${ADVICE}`;
}

export function checkOrigin(headers: IncomingHttpHeaders, publicUrl: URL | undefined): string | undefined {
  const { origin, host, "sec-fetch-site": site, "sec-fetch-dest": destination } = headers;
  // Images and scripts are fetched without an Origin header. Following a link, such as an alert's, is allowed.
  const isOurs =
    origin === undefined
      ? !(site === "cross-site" || site === "same-site") || destination === "document"
      : origin === publicUrl?.origin || isAt(URL.parse(origin), host);
  return isOurs ? undefined : `pages of other origins cannot use this server; ${ADVICE}`;
}

/** The scheme is ignored, since a proxy may have terminated TLS. */
function isAt(origin: URL | null, host = ""): boolean {
  return origin !== null && origin.host === URL.parse(`${origin.protocol}//${host}`)?.host;
}
