import { backtestStored } from "@rocwatch/alerts";
import { alertsResponse } from "@rocwatch/api";
import { defaultRule, rules } from "@rocwatch/config";
import { Reader } from "@rocwatch/monitor";
import type { Store } from "@rocwatch/store";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { HttpError } from "../http/errors.ts";

/** With `rules` or `defaultRule`, written as in the settings, these are tried in place of the model's own. */
const backtestRequest = z.strictObject({
  model: z.string(),
  rules: rules.optional(),
  defaultRule: defaultRule.optional(),
});

export const backtestRoute: FastifyPluginAsyncZod<{ store: Store }> = async (app, { store }) => {
  let isBacktesting = false;
  const schema = {
    summary: "When a model's rules would have fired",
    body: backtestRequest,
    response: { 200: alertsResponse },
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
