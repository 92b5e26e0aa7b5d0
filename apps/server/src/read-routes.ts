import {
  curvesAnswer,
  curvesQuery,
  labelsAnswer,
  labelsQuery,
  modelsAnswer,
  modelsQuery,
  rejectsAnswer,
  rejectsQuery,
  reportAnswer,
  reportQuery,
  seriesAnswer,
  seriesQuery,
  statusAnswer,
} from "@rocwatch/api";
import { Reader, readCurves, readLabels, readRejects, readReport, readSeries, readWorkers } from "@rocwatch/monitor";
import type { Store } from "@rocwatch/store";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { Overview } from "./overview.ts";

function route<Query, Answer>(summary: string, querystring: Query, answer: Answer) {
  return { schema: { summary, querystring, response: { 200: answer } } };
}

export const readRoutes: FastifyPluginAsyncZod<{ store: Store; demo: boolean }> = async (app, { store, demo }) => {
  const reader = new Reader(store);
  const overview = new Overview(reader);

  app.get(
    "/models",
    route("Every model with its health, worst first", modelsQuery, modelsAnswer),
    async ({ query }) => ({
      models: await overview.models(Date.now(), query.model),
    }),
  );
  app.get("/metrics", route("Every metric of a model over a range", reportQuery, reportAnswer), ({ query }) =>
    reader.read(query.model, (history) => readReport(history, query)),
  );
  app.get("/series", route("One metric over a rolling window", seriesQuery, seriesAnswer), ({ query }) =>
    reader.read(query.model, (history) => readSeries(history, query)),
  );
  app.get("/curves", route("ROC, precision-recall and calibration curves", curvesQuery, curvesAnswer), ({ query }) =>
    reader.read(query.model, (history) => readCurves(history, query)),
  );
  app.get("/labels", route("How many of a model's labels come, and how late", labelsQuery, labelsAnswer), ({ query }) =>
    reader.read(query.model, readLabels),
  );
  app.get("/rejects", route("Refused events, newest first", rejectsQuery, rejectsAnswer), ({ query }) =>
    readRejects(store, query.limit, query.before),
  );
  app.get("/status", route("The Kafka workers, and the number of rejects", z.object({}), statusAnswer), () =>
    store.read(async (tables) => ({
      demo,
      rejects: await tables.rejects.count(),
      workers: await readWorkers(tables, Date.now()),
    })),
  );
};
