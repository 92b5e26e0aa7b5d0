// A misspelt filter would silently return all traffic. Rejecting it would break callers, so the response warns of it.
import { type ReportResponse, reportResponse } from "@rocwatch/api";
import { quote } from "@rocwatch/events";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";

const MAX_NAMED = 10;

type Note = ReportResponse["notes"][number];

function knownTo({ routeOptions }: FastifyRequest): string[] {
  const schema = routeOptions.schema?.querystring;
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}

function noteOf(unknown: readonly string[], known: readonly string[]): Note {
  const more = unknown.length > MAX_NAMED ? ` and ${unknown.length - MAX_NAMED} more` : "";
  const names = unknown.slice(0, MAX_NAMED).map(quote).join(", ") + more;
  const message = `Ignored the unknown ${unknown.length > 1 ? "parameters" : "parameter"} ${names}. This route takes ${known.join(", ") || "none"}.`;
  return { code: "unknown-parameter", message };
}

/** Call it before the routes are added. An answer that has no room for `notes`, such as a stream, has only the header. */
export function noteUnknownParameters(app: FastifyInstance): void {
  const pending = new WeakMap<FastifyRequest, Note>();

  app.addHook("onRoute", (route) => {
    const responses: Record<number, unknown> = Object(route.schema?.response);
    const answer = responses[200];
    if (!(answer instanceof z.ZodObject) || "notes" in answer.shape) return;
    const noted = answer.extend({ notes: reportResponse.shape.notes.optional() });
    route.schema = { ...route.schema, response: { ...responses, 200: noted } };
  });

  app.addHook("preValidation", async (request, reply) => {
    // The dashboard's pages read their parameters themselves.
    if (!request.routeOptions.schema?.summary) return;
    const known = knownTo(request);
    const unknown = Object.keys(request.query ?? {}).filter((name) => !known.includes(name));
    if (unknown.length === 0) return;
    const names = unknown.slice(0, MAX_NAMED).map((name) => encodeURIComponent(name.slice(0, 60).toWellFormed()));
    reply.raw.setHeader("rocwatch-ignored-parameters", names.join(", "));
    if (request.routeOptions.schema.response) pending.set(request, noteOf(unknown, known));
  });

  app.addHook("preSerialization", async (request, reply, answer: { notes?: Note[] }) => {
    const found = pending.get(request);
    return found && reply.statusCode === 200 ? { ...answer, notes: [found, ...(answer.notes ?? [])] } : answer;
  });
}
