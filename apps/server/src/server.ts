import staticFiles from "@fastify/static";
import swagger from "@fastify/swagger";
import type { ReplayRequest } from "@rocwatch/api";
import type { Store } from "@rocwatch/store";
import { type FastifyBaseLogger, type FastifyInstance, fastify } from "fastify";
import { jsonSchemaTransform, serializerCompiler, validatorCompiler } from "fastify-type-provider-zod";
import type { BodyOutcome, EventsBody } from "./accept-body.ts";
import type { ReplayOutcome } from "./accept-replay.ts";
import { type Access, guard } from "./access/guard.ts";
import { sendSecurityHeaders } from "./access/headers.ts";
import { sessionRoutes } from "./access/session-routes.ts";
import { alertRoutes } from "./alert-routes.ts";
import { answerError, HttpError } from "./errors.ts";
import { eventsRoute } from "./events-route.ts";
import { readRoutes } from "./read-routes.ts";
import { streamRoute } from "./stream-route.ts";
import { upkeepRoutes } from "./upkeep-routes.ts";

const API = "/api/v1";

export interface ServerOptions {
  /** Only small writes go through it. */
  store: Store;
  /** `acceptBody`, or a way to run it elsewhere. */
  accept(body: EventsBody): Promise<BodyOutcome>;
  /** `acceptReplay`, likewise. */
  replay(request: ReplayRequest): Promise<ReplayOutcome>;
  /** The folder of the dashboard's files. */
  dashboard?: string;
  /** Default: loopback, with no tokens. */
  access?: Access;
  demo?: boolean;
  log?: FastifyBaseLogger;
}

export async function createServer({
  store,
  accept,
  replay,
  dashboard,
  access = {},
  demo = false,
  log,
}: ServerOptions): Promise<FastifyInstance> {
  // At "info", Fastify would log every request.
  const app = fastify({ loggerInstance: log?.child({}, { level: "warn" }) });
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler).setErrorHandler(answerError);
  await sendSecurityHeaders(app, dashboard);
  const keys = await guard(app, access);

  await app.register(swagger, {
    openapi: { openapi: "3.1.0", info: { title: "rocwatch", version: "1" } },
    transform: jsonSchemaTransform,
  });
  await app.register(sessionRoutes, { prefix: API, keys });
  await app.register(eventsRoute, { prefix: API, accept });
  await app.register(readRoutes, { prefix: API, store, demo });
  await app.register(alertRoutes, { prefix: API, store });
  await app.register(upkeepRoutes, { prefix: API, store, replay });
  await app.register(streamRoute, { prefix: API, store });
  app.get(`${API}/openapi.json`, { schema: { summary: "This description" } }, async () => app.swagger());

  app.get("/healthz", { schema: { summary: "Whether the process answers" } }, async () => ({ status: "ok" }));
  app.get("/readyz", { schema: { summary: "Whether the store can be read" } }, async () => {
    await store
      .read((tables) => tables.changes.backlog())
      .catch((error) => Promise.reject(new HttpError(503, `the store cannot be read: ${error.message}`)));
    return { status: "ready" };
  });

  if (dashboard) await app.register(staticFiles, { root: dashboard, redirect: true });
  app.setNotFoundHandler((request, reply) => {
    const isPage = dashboard && request.method === "GET" && !request.url.startsWith("/api/");
    if (isPage) return reply.status(404).sendFile("404.html");
    return reply.status(404).send({ error: `there is no such route; see ${API}/openapi.json` });
  });
  return app;
}
