import type { EventsResponse } from "@rocwatch/api";
import { decodeJson, decodeJsonLines } from "@rocwatch/events";
import { type IngestOptions, ingest } from "@rocwatch/monitor";
import { isBusy, isUncertain, type Store } from "@rocwatch/store";

export { inTurn } from "./accept-in-turn.ts";

const MAX_REJECTS_LISTED = 5000;

export interface EventsBody {
  bytes: Uint8Array;
  format: "json" | "lines";
  backfill: boolean;
  reference?: IngestOptions["reference"];
}

/** Plain data, so that it can come from another thread. */
export type BodyOutcome = { answer: EventsResponse } | { status: 400 | 502 | 503; error: string };

/** All the work behind `POST /events`. It blocks, so a server hands it to a thread that answers no reads. */
export async function acceptBody(
  store: Store,
  { bytes, format, backfill, reference }: EventsBody,
  warn?: (message: string) => void,
): Promise<BodyOutcome> {
  const batch = (format === "json" ? decodeJson : decodeJsonLines)(
    bytes,
    { source: "http" },
    { now: Date.now(), isReference: reference !== undefined },
  );
  if (!Array.isArray(batch)) return { status: 400, error: `the body cannot be used: ${batch.reason}` };
  try {
    const answer = await ingest(store, batch, { backfill, reference, warn });
    const unlisted = answer.rejected.splice(MAX_REJECTS_LISTED).length;
    return { answer: unlisted > 0 ? { ...answer, unlisted } : answer };
  } catch (error) {
    if (isBusy(error)) return { status: 503, error: `${error.message}; nothing was stored` };
    if (isUncertain(error))
      return { status: 502, error: `${error.message}; either all of the body was stored or none` };
    throw error;
  }
}
