import { eventsQuery, eventsResponse } from "@rocwatch/api";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { HttpError, MAX_BODY_BYTES } from "../http/errors.ts";
import type { BodyOutcome, EventsBody } from "../ingest/accept-body.ts";

const MAX_WAITING_BYTES = 4 * MAX_BODY_BYTES;
/** Roughly the memory that a queued request takes, however small its body. */
const MIN_WAITING_BYTES = 16 * 1024;
const FORMATS = { "application/json": "json", "application/x-ndjson": "lines", "application/jsonl": "lines" } as const;

type Body = Omit<EventsBody, "backfill" | "reference">;

export const eventsRoute: FastifyPluginAsyncZod<{ accept(body: EventsBody): Promise<BodyOutcome> }> = async (
  app,
  { accept },
) => {
  // No content type that a form can send is accepted, so a cross-site POST needs a CORS preflight.
  app.removeAllContentTypeParsers();
  for (const [type, format] of Object.entries(FORMATS)) {
    app.addContentTypeParser(type, { parseAs: "buffer", bodyLimit: MAX_BODY_BYTES }, (_, bytes, done) =>
      done(null, { bytes, format }),
    );
  }

  let waiting = 0;
  const schema = {
    summary: "Send predictions, labels and features",
    querystring: eventsQuery,
    response: { 200: eventsResponse },
  };
  app.post("/events", { schema }, async (request) => {
    const body = request.body as Body | undefined;
    if (!body) throw new HttpError(400, "the body must hold an event or an array of them");
    const size = Math.max(body.bytes.length, MIN_WAITING_BYTES);
    if (waiting + size > MAX_WAITING_BYTES) throw new HttpError(429, "too many events are waiting; nothing was stored");
    waiting += size;
    try {
      const { backfill, reference, ...options } = request.query;
      const outcome = await accept({ ...body, backfill, reference: reference ? options : undefined });
      if ("error" in outcome) throw new HttpError(outcome.status, outcome.error);
      return outcome.answer;
    } finally {
      waiting -= size;
    }
  });
};
