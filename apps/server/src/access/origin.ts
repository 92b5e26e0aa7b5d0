// Keeps other sites' pages out. A browser lets any page send requests here, and says in its headers who asked.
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
export function hostFault({ host = "" }: IncomingHttpHeaders, publicUrl: URL | undefined): string | undefined {
  const name = URL.parse(`http://${host}`)?.hostname;
  if (name && (isLoopback(name) || name === publicUrl?.hostname)) return undefined;
  return `this server answers only to localhost and loopback addresses; ${ADVICE}`;
}

export function originFault(headers: IncomingHttpHeaders, publicUrl: URL | undefined): string | undefined {
  const { origin, host, "sec-fetch-site": site, "sec-fetch-dest": destination } = headers;
  // Images and scripts are fetched without an Origin. A link that is followed, from an alert say, is welcome.
  const isOurs =
    origin === undefined
      ? !(site === "cross-site" || site === "same-site") || destination === "document"
      : origin === publicUrl?.origin || isAt(URL.parse(origin), host);
  return isOurs ? undefined : `pages of other origins cannot use this server; ${ADVICE}`;
}

/** By any scheme, since a proxy may have ended TLS. */
function isAt(origin: URL | null, host = ""): boolean {
  return origin !== null && origin.host === URL.parse(`${origin.protocol}//${host}`)?.host;
}
