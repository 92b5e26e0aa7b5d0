import { type ReplayRequest, replayAnswer, replayRequest } from "@rocwatch/api";
import type { Store } from "@rocwatch/store";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import type { ReplayOutcome } from "./accept-replay.ts";
import { HttpError } from "./errors.ts";

interface Options {
  store: Store;
  replay(request: ReplayRequest): Promise<ReplayOutcome>;
}

export const upkeepRoutes: FastifyPluginAsyncZod<Options> = async (app, { replay }) => {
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
};
