import { DAY } from "@rocwatch/api";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { HttpError } from "../errors.ts";
import { keyOf } from "./guard.ts";
import type { Key } from "./keys.ts";

const SESSION_MS = 14 * DAY;
const COOKIE = { path: "/", httpOnly: true, sameSite: "strict" } as const;

const sessionAnswer = z.object({ role: z.enum(["read", "admin"]), signedIn: z.boolean() });

/** Without a key, the guard has let the request in because the server has no tokens. */
function describe(key: Key | undefined): z.infer<typeof sessionAnswer> {
  return { role: !key || key.allows("admin") ? "admin" : "read", signedIn: key !== undefined };
}

/** The dashboard's sign-in. It uses a cookie, because an EventSource cannot send a header. */
export const sessionRoutes: FastifyPluginAsyncZod<{ keys: Key[] }> = async (app, { keys }) => {
  function signOut({ cookies }: FastifyRequest, reply: FastifyReply): void {
    for (const { cookie } of keys) if (cookies[cookie] !== undefined) reply.clearCookie(cookie, COOKIE);
  }
  const response = { 200: sessionAnswer };

  app.get("/session", { schema: { summary: "What the caller may do", response } }, async (request) =>
    describe(keyOf(request, keys)),
  );

  const body = z.strictObject({ token: z.string() });
  const schema = { summary: "Sign in: trade a read or admin token for a cookie", body, response };
  app.post("/session", { schema, bodyLimit: 4096 }, async (request, reply) => {
    const key = keys.find((one) => one.is(request.body.token.trim()));
    if (!key) throw new HttpError(401, "this server does not know that token");
    if (!key.allows("read")) throw new HttpError(403, "that token only sends events; use a read or admin token");
    signOut(request, reply);
    const secure = request.headers.origin?.startsWith("https:");
    reply.setCookie(key.cookie, key.session(Date.now() + SESSION_MS), { ...COOKIE, secure, maxAge: SESSION_MS / 1000 });
    return describe(key);
  });

  app.delete("/session", { schema: { summary: "Sign out" } }, async (request, reply) => {
    signOut(request, reply);
    return {};
  });
};
