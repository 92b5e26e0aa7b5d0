import { deleteModelAndResolveAlerts } from "@rocwatch/alerts";
import { type ReplayRequest, replayAnswer, replayRequest } from "@rocwatch/api";
import type { Store } from "@rocwatch/store";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import type { ReplayOutcome } from "./accept-replay.ts";
import { HttpError } from "./errors.ts";

interface Options {
  store: Store;
  replay(request: ReplayRequest): Promise<ReplayOutcome>;
}

export const upkeepRoutes: FastifyPluginAsyncZod<Options> = async (app, { store, replay }) => {
  const schema = {
    summary: "Read rejects again, by the present settings",
    body: replayRequest,
    response: { 200: replayAnswer },
  };
  app.post("/rejects/replay", { schema }, async ({ body }) => {
    const outcome = await replay(body);
    if ("error" in outcome) throw new HttpError(outcome.status, outcome.error);
    return outcome.answer;
  });

  const deletion = {
    summary: "Delete a model's counts, ids, alerts and rejects",
    querystring: z.strictObject({ model: z.string() }),
    response: { 200: z.object({ model: z.string(), predictions: z.number() }) },
  };
  app.delete("/models", { schema: deletion }, ({ query }) =>
    deleteModelAndResolveAlerts(store, query.model, Date.now()),
  );
};
