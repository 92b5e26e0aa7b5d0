import type { Store } from "@rocwatch/store";
import type { FastifyPluginAsync } from "fastify";
import { HttpError } from "../http/errors.ts";

export const healthRoutes: FastifyPluginAsync<{ store: Store }> = async (app, { store }) => {
  app.get("/healthz", { schema: { summary: "Whether the process answers" } }, async () => ({ status: "ok" }));
  app.get("/readyz", { schema: { summary: "Whether the store can be read" } }, async (request) => {
    await store
      .read((tables) => tables.changes.backlog())
      .catch((error) => {
        // The cause may name the database, and this route asks for no token.
        request.log.warn(`The store cannot be read: ${error.message}`);
        throw new HttpError(503, "the store cannot be read; the log has the cause");
      });
    return { status: "ready" };
  });
};
