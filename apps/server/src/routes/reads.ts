import {
  listSegments,
  Reader,
  readComparison,
  readCurves,
  readDistributions,
  readGate,
  readLabels,
  readPredictions,
  readReferences,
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
import type { FastifyInstance } from "fastify";
import type { Handlers } from "../http/table-routes.ts";
import { Overview } from "../status/overview.ts";
import { RateSampler, SAMPLE_MS } from "../status/rate-sampler.ts";
import { featureHandlers } from "./features.ts";

export function readHandlers(app: FastifyInstance, store: Store, demo: boolean) {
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

  return {
    "GET /models": async ({ query }) => ({
      models: await overview.models(Date.now(), query.model),
    }),
    "GET /positive-classes": async () => ({ models: await reader.positiveClasses() }),
    "GET /metrics": ({ query }) =>
      reader.read(query.model, async (history, tables) => {
        const report = await readReport(history, query);
        if (report.predictions === 0)
          report.notes.push(...(await unknownSegmentNotes(tables, history.model, query.segment)));
        return report;
      }),
    "GET /series": ({ query }) => reader.read(query.model, (history) => readSeries(history, query)),
    "GET /curves": ({ query }) => reader.read(query.model, (history) => readCurves(history, query)),
    "GET /compare": ({ query }) => readComparison(reader, query),
    "GET /gate": ({ query }) => readGate(reader, query),
    "GET /segments": ({ query }) => readSegments(reader, query),
    "GET /segments/values": async ({ query }) => {
      const { chosen, ...rest } = await listSegments(reader, query.model);
      return { ...rest, segments: chosen };
    },
    "GET /distributions": ({ query }) => reader.read(query.model, (history) => readDistributions(history, query)),
    "GET /worst": ({ query }) => readWorst(reader, query),
    "GET /predictions": ({ query }) => readPredictions(reader, query),
    "GET /labels": ({ query }) => reader.read(query.model, readLabels),
    ...featureHandlers(reader),
    "GET /references": ({ query }) => store.read((tables) => readReferences(tables, query.model)),
    "GET /rejects": ({ query }) => readRejects(store, query.limit, query.before, query.cause),
    "GET /ingest": async () => ({
      rates: sampler.rates,
      ...(await store.read(readRejectReasons)),
    }),
    "GET /status": () =>
      store.read(async (tables) => ({
        demo,
        rejects: await tables.rejects.count(),
        workers: await readWorkers(tables, Date.now()),
      })),
  } satisfies Partial<Handlers>;
}
