import { readAlerts } from "@rocwatch/alerts";
import { alertsAnswer, alertsQuery } from "@rocwatch/api";
import type { Store } from "@rocwatch/store";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";

export const alertRoutes: FastifyPluginAsyncZod<{ store: Store }> = async (app, { store }) => {
  const schema = {
    summary: "Alerts: firing ones, then the newest",
    querystring: alertsQuery,
    response: { 200: alertsAnswer },
  };
  app.get("/alerts", { schema }, async ({ query }) => ({
    alerts: await store.read((tables) => readAlerts(tables, query.limit, query.model)),
  }));
};
