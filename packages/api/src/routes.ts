import { z } from "zod";
import { alertResponse, alertsResponse, muteRequest } from "./alerts.ts";
import { compareQuery, compareResponse } from "./comparison.ts";
import { distributionsResponse } from "./distributions.ts";
import {
  explainQuery,
  explainResponse,
  featureDistributionResponse,
  featureHeatmapResponse,
  featureQuery,
  featureSeriesQuery,
  featureSeriesResponse,
  featuresQuery,
  featuresResponse,
  reference,
  referenceQuery,
  referencesResponse,
} from "./features.ts";
import { gateQuery, gateResponse } from "./gate.ts";
import { ingestResponse, rejectsResponse, replayRequest, replayResponse, statusResponse } from "./intake.ts";
import { labelsQuery, labelsResponse } from "./labels.ts";
import { modelsQuery, modelsResponse } from "./models.ts";
import { positiveClassesResponse } from "./positive-classes.ts";
import { predictionsQuery, predictionsResponse, worstQuery, worstResponse } from "./predictions.ts";
import { curvesResponse, reportResponse, seriesResponse } from "./quality.ts";
import { alertsQuery, curvesQuery, rangeQuery, rejectsQuery, reportQuery, seriesQuery } from "./queries.ts";
import { segmentsQuery, segmentsResponse, segmentValuesResponse } from "./segments.ts";
import { sessionResponse, signInRequest } from "./session.ts";

export interface Route {
  summary: string;
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  maxBodyBytes?: number;
  answer: z.ZodType;
}

function read<Query, Answer>(summary: string, query: Query, answer: Answer) {
  return { summary, query, answer };
}

const alertId = z.object({ id: z.string().regex(/^[\w-]{1,64}$/, "must be an alert's id") });
const alertAction = (summary: string) => ({ summary, params: alertId, answer: alertResponse });

/**
 * The JSON routes under /api/v1. The server needs a handler of the right type for each, and the dashboard's types come
 * from here too. Four routes declare themselves in the server: /events reads its own body, /stream is not JSON,
 * /backtest takes rules, whose schema belongs to the settings, and /gate/flagger answers by its status.
 */
export const routes = {
  "GET /session": { summary: "What the caller may do", answer: sessionResponse },
  "POST /session": {
    summary: "Sign in: trade a read or admin token for a cookie",
    body: signInRequest,
    maxBodyBytes: 4096,
    answer: sessionResponse,
  },
  "DELETE /session": { summary: "Sign out", answer: z.object({}) },

  "GET /models": read("Every model with its health, worst first", modelsQuery, modelsResponse),
  "DELETE /models": {
    summary: "Delete a model's counts, ids, alerts and rejects",
    query: z.strictObject({ model: z.string() }),
    answer: z.object({ model: z.string(), predictions: z.number() }),
  },
  "GET /positive-classes": {
    summary: "The positive class of each model that names one",
    answer: positiveClassesResponse,
  },
  "GET /metrics": read("Every metric of a model over a range", reportQuery, reportResponse),
  "GET /series": read("One metric over a rolling window", seriesQuery, seriesResponse),
  "GET /curves": read("ROC, precision-recall and calibration curves", curvesQuery, curvesResponse),
  "GET /compare": read("Whether version b is better than a", compareQuery, compareResponse),
  "GET /gate": read("Whether to promote a candidate version, wait, or roll it back", gateQuery, gateResponse),
  "GET /segments": read("One metric in each segment, worst first", segmentsQuery, segmentsResponse),
  "GET /segments/values": read("The segments that a model has used", labelsQuery, segmentValuesResponse),
  "GET /distributions": read("The distributions of scores, or of values and errors", rangeQuery, distributionsResponse),
  "GET /worst": read("The predictions that were furthest out", worstQuery, worstResponse),
  "GET /predictions": read("A page of predictions with their labels", predictionsQuery, predictionsResponse),
  "GET /labels": read("How many of a model's labels come, and how late", labelsQuery, labelsResponse),
  "GET /features": read("The drift of each feature, worst first", featuresQuery, featuresResponse),
  "GET /features/distribution": read("One feature's two distributions", featureQuery, featureDistributionResponse),
  "GET /features/series": read("One feature's drift over time", featureSeriesQuery, featureSeriesResponse),
  "GET /features/heatmap": read("Drift by feature and day", featuresQuery, featureHeatmapResponse),
  "GET /explain": read("Why a metric differs from its baseline", explainQuery, explainResponse),
  "GET /references": read("A model's references", labelsQuery, referencesResponse),
  "DELETE /references": {
    summary: "Delete the reference of a model, or of one version",
    query: referenceQuery,
    answer: reference,
  },

  "GET /rejects": read("Refused events, newest first", rejectsQuery, rejectsResponse),
  "POST /rejects/replay": {
    summary: "Read rejects again, by the present settings",
    body: replayRequest,
    answer: replayResponse,
  },
  "GET /ingest": read("The rate of ingest, and rejects by reason", z.object({}), ingestResponse),
  "GET /status": read("The Kafka workers, and the number of rejects", z.object({}), statusResponse),

  "GET /alerts": read("Alerts: firing ones, then the newest", alertsQuery, alertsResponse),
  "POST /alerts/:id/acknowledge": alertAction("Say that someone is on it"),
  "POST /alerts/:id/mute": { ...alertAction("Keep its rule quiet for a time"), body: muteRequest },
  "POST /alerts/:id/rebaseline": alertAction("Resolve it, and accept the present as the new baseline"),
} satisfies Record<`${"GET" | "POST" | "DELETE"} /${string}`, Route>;

type Routes = typeof routes;
export type RouteName = keyof Routes;
type RequestPart<Name extends RouteName> = keyof Routes[Name] & ("params" | "query" | "body");

/** What a client sends. */
export type RequestOf<Name extends RouteName> = { [Part in RequestPart<Name>]: z.input<Routes[Name][Part]> };
/** A request after parsing, as a handler gets it. */
export type ParsedRequestOf<Name extends RouteName> = { [Part in RequestPart<Name>]: z.output<Routes[Name][Part]> };
export type AnswerOf<Name extends RouteName> = z.output<Routes[Name]["answer"]>;
