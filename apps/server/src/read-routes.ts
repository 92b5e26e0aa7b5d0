import {
  compareAnswer,
  compareQuery,
  curvesAnswer,
  curvesQuery,
  distributionsAnswer,
  ingestAnswer,
  labelsAnswer,
  labelsQuery,
  modelsAnswer,
  modelsQuery,
  predictionsAnswer,
  predictionsQuery,
  rangeQuery,
  rejectsAnswer,
  rejectsQuery,
  reportAnswer,
  reportQuery,
  segmentsAnswer,
  segmentsQuery,
  segmentValuesAnswer,
  seriesAnswer,
  seriesQuery,
  statusAnswer,
  worstAnswer,
  worstQuery,
} from "@rocwatch/api";
import {
  listSegments,
  Reader,
  readComparison,
  readCurves,
  readDistributions,
  readLabels,
  readPredictions,
  readRejectReasons,
  readRejects,
  readReport,
  readSegments,
  readSeries,
  readWorkers,
  readWorst,
  unknownSegmentNotes,
} from "@rocwatch/monitor";
import type { Store } from "@rocwatch/store";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { Overview } from "./overview.ts";
import { RateSampler, SAMPLE_MS } from "./rate-sampler.ts";

function route<Query, Answer>(summary: string, querystring: Query, answer: Answer) {
  return { schema: { summary, querystring, response: { 200: answer } } };
}

export const readRoutes: FastifyPluginAsyncZod<{ store: Store; demo: boolean }> = async (app, { store, demo }) => {
  const reader = new Reader(store);
  const overview = new Overview(reader);
  const sampler = new RateSampler(store);
  // A failed sample only leaves a gap. Readiness and the stream report a store that cannot be read.
  const sample = () => sampler.sample(Date.now()).catch(() => {});
  let sampling = sample();
  const timer = setInterval(() => {
    sampling = sampling.then(sample);
  }, SAMPLE_MS);
  app.addHook("preClose", async () => {
    clearInterval(timer);
    await sampling;
  });

  app.get(
    "/models",
    route("Every model with its health, worst first", modelsQuery, modelsAnswer),
    async ({ query }) => ({
      models: await overview.models(Date.now(), query.model),
    }),
  );
  app.get("/metrics", route("Every metric of a model over a range", reportQuery, reportAnswer), ({ query }) =>
    reader.read(query.model, async (history, tables) => {
      const report = await readReport(history, query);
      if (report.predictions === 0)
        report.notes.push(...(await unknownSegmentNotes(tables, history.model, query.segment)));
      return report;
    }),
  );
  app.get("/series", route("One metric over a rolling window", seriesQuery, seriesAnswer), ({ query }) =>
    reader.read(query.model, (history) => readSeries(history, query)),
  );
  app.get("/curves", route("ROC, precision-recall and calibration curves", curvesQuery, curvesAnswer), ({ query }) =>
    reader.read(query.model, (history) => readCurves(history, query)),
  );
  app.get("/compare", route("Whether version b is better than a", compareQuery, compareAnswer), ({ query }) =>
    readComparison(reader, query),
  );
  app.get("/segments", route("One metric in each segment, worst first", segmentsQuery, segmentsAnswer), ({ query }) =>
    readSegments(reader, query),
  );
  app.get(
    "/segments/values",
    route("The segments that a model has used", labelsQuery, segmentValuesAnswer),
    async ({ query }) => {
      const { chosen, ...rest } = await listSegments(reader, query.model);
      return { ...rest, segments: chosen };
    },
  );
  app.get(
    "/distributions",
    route("The distributions of scores, or of values and errors", rangeQuery, distributionsAnswer),
    ({ query }) => reader.read(query.model, (history) => readDistributions(history, query)),
  );
  app.get("/worst", route("The predictions that were furthest out", worstQuery, worstAnswer), ({ query }) =>
    readWorst(reader, query),
  );
  app.get(
    "/predictions",
    route("A page of predictions with their labels", predictionsQuery, predictionsAnswer),
    ({ query }) => readPredictions(reader, query),
  );
  app.get("/labels", route("How many of a model's labels come, and how late", labelsQuery, labelsAnswer), ({ query }) =>
    reader.read(query.model, readLabels),
  );
  app.get("/rejects", route("Refused events, newest first", rejectsQuery, rejectsAnswer), ({ query }) =>
    readRejects(store, query.limit, query.before, query.cause),
  );
  app.get("/ingest", route("The rate of ingest, and rejects by reason", z.object({}), ingestAnswer), async () => ({
    rates: sampler.rates,
    ...(await store.read(readRejectReasons)),
  }));
  app.get("/status", route("The Kafka workers, and the number of rejects", z.object({}), statusAnswer), () =>
    store.read(async (tables) => ({
      demo,
      rejects: await tables.rejects.count(),
      workers: await readWorkers(tables, Date.now()),
    })),
  );
};
