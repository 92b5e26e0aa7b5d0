import staticFiles from "@fastify/static";
import type { ReplayRequest } from "@rocwatch/api";
import type { Store } from "@rocwatch/store";
import { type FastifyBaseLogger, type FastifyInstance, fastify } from "fastify";
import { serializerCompiler, validatorCompiler } from "fastify-type-provider-zod";
import { type Access, guard } from "./access/guard.ts";
import { sendSecurityHeaders } from "./access/headers.ts";
import { sessionHandlers } from "./access/session-routes.ts";
import { answerError } from "./http/errors.ts";
import { tableRoutes } from "./http/table-routes.ts";
import { noteUnknownParameters } from "./http/unknown-parameters.ts";
import type { BodyOutcome, EventsBody } from "./ingest/accept-body.ts";
import type { ReplayOutcome } from "./ingest/accept-replay.ts";
import { prometheusRoute } from "./prometheus/route.ts";
import { alertHandlers } from "./routes/alerts.ts";
import { backtestRoute } from "./routes/backtest.ts";
import { eventsRoute } from "./routes/events.ts";
import { flaggerRoute } from "./routes/flagger.ts";
import { healthRoutes } from "./routes/health.ts";
import { maintenanceHandlers } from "./routes/maintenance.ts";
import { readHandlers } from "./routes/reads.ts";
import { serveSpecs } from "./routes/spec.ts";
import { streamRoute } from "./routes/stream.ts";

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

type WorkerOptions = Pick<ServerOptions, "store" | "access" | "log">;

async function guardedApp({ access = {}, dashboard, log }: Partial<ServerOptions>) {
  // At "info", Fastify would log every request.
  const app = fastify({ loggerInstance: log?.child({}, { level: log.level === "error" ? "error" : "warn" }) });
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler).setErrorHandler(answerError);
  noteUnknownParameters(app);
  await sendSecurityHeaders(app, dashboard);
  return { app, keys: await guard(app, access) };
}

/** Health and Prometheus metrics alone. */
export async function createWorkerServer(options: WorkerOptions): Promise<FastifyInstance> {
  const { app } = await guardedApp(options);
  await app.register(healthRoutes, { store: options.store });
  await app.register(prometheusRoute, { store: options.store });
  app.setNotFoundHandler((_, reply) =>
    reply.status(404).send({ error: "this is a worker, which serves only /healthz, /readyz and /metrics" }),
  );
  return app;
}

export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { store, accept, replay, dashboard, demo = false } = options;
  const { app, keys } = await guardedApp(options);
  await serveSpecs(app, API);
  await app.register(eventsRoute, { prefix: API, accept });
  const handlers = {
    ...sessionHandlers(keys),
    ...readHandlers(app, store, demo),
    ...alertHandlers(store),
    ...maintenanceHandlers(store, replay),
  };
  await app.register(tableRoutes, { prefix: API, handlers });
  await app.register(backtestRoute, { prefix: API, store });
  await app.register(flaggerRoute, { prefix: API, store });
  await app.register(streamRoute, { prefix: API, store });
  await app.register(healthRoutes, { store });
  await app.register(prometheusRoute, { store });

  if (dashboard) await app.register(staticFiles, { root: dashboard, redirect: true });
  app.setNotFoundHandler((request, reply) => {
    const isPage = dashboard && request.method === "GET" && !request.url.startsWith("/api/");
    if (isPage) return reply.status(404).sendFile("404.html");
    return reply.status(404).send({ error: `there is no such route; see ${API}/openapi.json` });
  });
  return app;
}
