import type { ReplayRequest } from "@rocwatch/api";
import { runDemo } from "@rocwatch/demo";
import { acceptBody, type BodyOutcome, type EventsBody, inTurn } from "@rocwatch/server/accept-body";
import { acceptReplay, type ReplayOutcome } from "@rocwatch/server/accept-replay";
import { RecordReader } from "@rocwatch/sources";
import { runWorker } from "@rocwatch/worker";
import { runThread } from "./thread.ts";

export interface IngestCalls {
  accept(body: EventsBody): Promise<BodyOutcome>;
  replay(request: ReplayRequest): Promise<ReplayOutcome>;
}

await runThread<IngestCalls>(({ store, settings, log, signal }) => {
  const accept = inTurn((body: EventsBody) => acceptBody(store, body, (message) => log.warn(message)));
  const reader = new RecordReader(settings.sources, settings.schemaRegistry);
  const tasks = [
    settings.kafka && runWorker(store, { ...settings.kafka, reader }, log, signal),
    settings.demo && runDemo(store, signal),
  ];
  return { calls: { accept, replay: (request) => acceptReplay(store, reader, request) }, tasks };
});
