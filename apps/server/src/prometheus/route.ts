import { Reader } from "@rocwatch/monitor";
import type { Store } from "@rocwatch/store";
import type { FastifyPluginAsync } from "fastify";
import { intakeSamples, modelSamples, processSamples } from "./counts.ts";
import { CONTENT_TYPE, exposition } from "./exposition.ts";
import { kafkaSamples } from "./kafka.ts";
import { Quality } from "./quality.ts";

export const prometheusRoute: FastifyPluginAsync<{ store: Store }> = async (app, { store }) => {
  const quality = new Quality(new Reader(store));

  async function scrape(): Promise<string> {
    const { models, counts } = await store.read(async (tables) => {
      const models = await tables.models.withPredictions();
      return {
        models,
        counts: [
          ...(await modelSamples(tables, models)),
          ...(await intakeSamples(tables)),
          ...(await kafkaSamples(tables, Date.now())),
        ],
      };
    });
    return exposition([...(await quality.samples(models)), ...counts, ...processSamples()]);
  }

  // Concurrent scrapes share one read of the store.
  let underWay: Promise<string> | undefined;
  app.get("/metrics", { schema: { summary: "Metrics in Prometheus's text format" } }, async (_, reply) => {
    underWay ??= scrape().finally(() => {
      underWay = undefined;
    });
    const text = await underWay;
    return reply.type(CONTENT_TYPE).send(text);
  });
};
