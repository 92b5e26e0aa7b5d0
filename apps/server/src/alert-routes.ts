import { acknowledgeAlert, backtestStored, muteAlert, readAlerts, rebaselineAlert } from "@rocwatch/alerts";
import { alertAnswer, alertsAnswer, alertsQuery, muteRequest } from "@rocwatch/api";
import { defaultRule, rules } from "@rocwatch/config";
import { Reader } from "@rocwatch/monitor";
import type { Store } from "@rocwatch/store";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { HttpError } from "./errors.ts";

const params = z.object({ id: z.string().regex(/^[\w-]{1,64}$/, "must be an alert's id") });
const action = (summary: string) => ({ summary, params, response: { 200: alertAnswer } });

/** With `rules` or `defaultRule`, written as in the settings, these are tried in place of the model's own. */
const backtestRequest = z.strictObject({
  model: z.string(),
  rules: rules.optional(),
  defaultRule: defaultRule.optional(),
});

export const alertRoutes: FastifyPluginAsyncZod<{ store: Store }> = async (app, { store }) => {
  app.get(
    "/alerts",
    {
      schema: {
        summary: "Alerts: firing ones, then the newest",
        querystring: alertsQuery,
        response: { 200: alertsAnswer },
      },
    },
    async ({ query }) => ({ alerts: await store.read((tables) => readAlerts(tables, query.limit, query.model)) }),
  );
  app.post("/alerts/:id/acknowledge", { schema: action("Say that someone is on it") }, (request) =>
    acknowledgeAlert(store, request.params.id, Date.now()),
  );
  app.post(
    "/alerts/:id/mute",
    { schema: { ...action("Keep its rule quiet for a time"), body: muteRequest } },
    (request) => muteAlert(store, request.params.id, request.body.for, Date.now()),
  );
  app.post(
    "/alerts/:id/rebaseline",
    { schema: action("Resolve it, and accept the present as the new baseline") },
    (request) => rebaselineAlert(store, request.params.id, Date.now()),
  );

  let isBacktesting = false;
  const schema = {
    summary: "When a model's rules would have fired",
    body: backtestRequest,
    response: { 200: alertsAnswer },
  };
  app.post("/backtest", { schema }, async ({ body: { model, ...tried } }, reply) => {
    if (isBacktesting) throw new HttpError(429, "another backtest is running");
    isBacktesting = true;
    const gone = new AbortController();
    reply.raw.on("close", () => gone.abort(new HttpError(499, "the client has gone")));
    try {
      const replacement = Object.keys(tried).length > 0 ? tried : undefined;
      return { alerts: await backtestStored(new Reader(store), model, replacement, Date.now(), gone.signal) };
    } finally {
      isBacktesting = false;
    }
  });
};
