import cookie from "@fastify/cookie";
import type { Role, Tokens } from "@rocwatch/config";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { HttpError } from "../http/errors.ts";
import { type Key, keysOf } from "./keys.ts";
import { checkHost, checkOrigin, isLoopback } from "./origin.ts";

export interface Access {
  /** Where the server listens. Default: loopback. */
  host?: string;
  /** The address of a reverse proxy in front of it. */
  publicUrl?: string;
  tokens?: Tokens;
}

const PROBES = ["/healthz", "/readyz"];
/** Flagger cannot send a header, so this route also takes its token from `metadata.token` in its small body. */
const FLAGGER = "/api/v1/gate/flagger/:hook";
const EXCEPTIONS = new Map<string, Role | "nothing">([
  // The dashboard's files, which hold no data.
  ["GET /*", "nothing"],
  ["POST /api/v1/session", "nothing"],
  ["DELETE /api/v1/session", "nothing"],
  ["POST /api/v1/events", "ingest"],
  ["POST /api/v1/backtest", "read"],
  [`POST ${FLAGGER}`, "read"],
]);
const TOKEN_FOR = { ingest: "an ingest or admin token", read: "a read or admin token", admin: "an admin token" };

/**
 * Decided by the route's pattern and not the URL, so no other spelling bypasses it. An unlisted route is guarded by
 * default.
 */
export function roleNeeded(method: string, route: string): Role | "nothing" {
  if (PROBES.includes(route)) return "nothing";
  const verb = method === "HEAD" ? "GET" : method;
  return EXCEPTIONS.get(`${verb} ${route}`) ?? (verb === "GET" ? "read" : "admin");
}

/** Identifies a request by its bearer token, or else by its session. A proxy's own Basic credentials are ignored. */
export function keyOf({ headers, cookies }: FastifyRequest, keys: Key[]): Key | undefined {
  const [, bearer] = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "") ?? [];
  return keys.find((key) => (bearer ? key.is(bearer) : key.honours(cookies[key.cookie], Date.now())));
}

function requireRole(key: Key | undefined, needed: Role, reply: FastifyReply, how: string): void {
  if (key?.allows(needed)) return;
  const wanted = `this needs ${TOKEN_FOR[needed]}`;
  if (key) throw new HttpError(403, wanted);
  reply.header("www-authenticate", 'Bearer realm="rocwatch"');
  throw new HttpError(401, `${wanted}, sent as ${how}`);
}

/** Checks every request, and all but Flagger's before its body is read. Only a loopback server without tokens asks for none. */
export async function guard(
  app: FastifyInstance,
  { host = "localhost", publicUrl, tokens = {} }: Access,
): Promise<Key[]> {
  const keys = keysOf(tokens);
  const isLocal = isLoopback(host);
  const proxy = publicUrl === undefined ? undefined : new URL(publicUrl);
  await app.register(cookie);
  app.addHook("onRequest", async (request, reply) => {
    const { method, headers, routeOptions } = request;
    const route = routeOptions.url;
    if (route && PROBES.includes(route)) return;
    const error = (isLocal && checkHost(headers, proxy)) || checkOrigin(headers, proxy);
    if (error) throw new HttpError(403, error);

    const needed = route ? roleNeeded(method, route) : "nothing";
    if (needed === "nothing" || (isLocal && keys.length === 0)) return;
    reply.header("cache-control", "no-store");
    if (route !== FLAGGER) requireRole(keyOf(request, keys), needed, reply, '"Authorization: Bearer TOKEN"');
  });
  app.addHook("preValidation", async (request, reply) => {
    if (request.routeOptions.url !== FLAGGER || (isLocal && keys.length === 0)) return;
    const token: unknown = Object(Object(request.body).metadata).token;
    const key = typeof token === "string" ? keys.find((one) => one.is(token)) : keyOf(request, keys);
    requireRole(key, "read", reply, '"token" in the webhook\'s metadata');
  });
  return keys;
}
