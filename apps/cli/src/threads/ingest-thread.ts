import { runDemo } from "@rocwatch/demo";
import { acceptBody, type BodyOutcome, type EventsBody } from "@rocwatch/server/accept-body";
import { runWorker } from "@rocwatch/worker";
import { runThread } from "./thread.ts";

export interface IngestCalls {
  accept(body: EventsBody): Promise<BodyOutcome>;
}

await runThread<IngestCalls>(({ store, settings, log, signal }) => {
  // One body at a time, so that those waiting are held as bytes and are counted in the order they came.
  let queue: Promise<unknown> = Promise.resolve();
  function accept(body: EventsBody): Promise<BodyOutcome> {
    const outcome = queue.then(() => acceptBody(store, body));
    queue = outcome.catch(() => {});
    return outcome;
  }
  const tasks = [
    settings.kafka && runWorker(store, settings.kafka, log, signal),
    settings.demo && runDemo(store, signal),
  ];
  return { calls: { accept }, tasks };
});
