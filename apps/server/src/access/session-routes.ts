import { DAY } from "@rocwatch/api";
import type { AnswerOf } from "@rocwatch/api/routes";
import type { FastifyReply, FastifyRequest } from "fastify";
import { HttpError } from "../http/errors.ts";
import type { Handlers } from "../http/table-routes.ts";
import { keyOf } from "./guard.ts";
import type { Key } from "./keys.ts";

const SESSION_MS = 14 * DAY;
const COOKIE = { path: "/", httpOnly: true, sameSite: "strict" } as const;

/** Without a key, the guard has let the request in because the server has no tokens. */
function describe(key: Key | undefined): AnswerOf<"GET /session"> {
  return { role: !key || key.allows("admin") ? "admin" : "read", signedIn: key !== undefined };
}

/** The dashboard's sign-in. It uses a cookie, because an EventSource cannot send a header. */
export function sessionHandlers(keys: Key[]) {
  function signOut({ cookies }: FastifyRequest, reply: FastifyReply): void {
    for (const { cookie } of keys) if (cookies[cookie] !== undefined) reply.clearCookie(cookie, COOKIE);
  }

  return {
    "GET /session": async (request) => describe(keyOf(request, keys)),
    "POST /session": async (request, reply) => {
      const key = keys.find((one) => one.is(request.body.token.trim()));
      if (!key) throw new HttpError(401, "this server does not know that token");
      if (!key.allows("read")) throw new HttpError(403, "that token only sends events; use a read or admin token");
      signOut(request, reply);
      const secure = request.headers.origin?.startsWith("https:");
      reply.setCookie(key.cookie, key.session(Date.now() + SESSION_MS), {
        ...COOKIE,
        secure,
        maxAge: SESSION_MS / 1000,
      });
      return describe(key);
    },
    "DELETE /session": async (request, reply) => {
      signOut(request, reply);
      return {};
    },
  } satisfies Partial<Handlers>;
}
