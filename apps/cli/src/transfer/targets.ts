// Where an import goes: a running server, or a store.
import { type EventsResponse, eventsResponse, modelsResponse, positiveClassesResponse } from "@rocwatch/api";
import type { ModelSettings } from "@rocwatch/config";
import type { LabelEvent, Origin, PredictionEvent, RawScalar } from "@rocwatch/events";
import type { Task } from "@rocwatch/metrics";
import { ingest, Reader } from "@rocwatch/monitor";
import { compactDue } from "@rocwatch/monitor/maintenance";
import { isBusy, storeName } from "@rocwatch/store";
import { AnswerError, patiently, serverClient } from "../client/server-client.ts";
import { openStoreAsGuest } from "../running/lifetime.ts";

export interface Outgoing {
  event: PredictionEvent | LabelEvent;
  /** The event as JSON. */
  json: string;
  origin: Origin & { source: "file" };
}

export interface Target {
  name: string;
  /** The task of a model that has predictions already. */
  taskOf(model: string): Promise<Task | undefined>;
  /** By model, the positive class that events are read with. Undefined if the server will not say. */
  positives(): Promise<Map<string, RawScalar> | undefined>;
  /** Resolves once the batch is stored. */
  send(batch: Outgoing[]): Promise<EventsResponse>;
  close(): Promise<void>;
}

/** Where a reference goes. Each import has a `dataset` of its own, and so replaces the one before. */
export interface ReferenceTarget {
  version: string | undefined;
  dataset: string;
}

/** A server from before references ignores the parameter, and would count one as traffic. Others reject this value. */
async function requireReferences({ name, ask }: ReturnType<typeof serverClient>): Promise<void> {
  try {
    await ask("events?reference=check", eventsResponse, "[]");
  } catch (error) {
    if (error instanceof AnswerError && error.status === 400) return;
    throw error;
  }
  throw new Error(`${name} is too old to store a reference: upgrade it first`);
}

export async function serverTarget(address: string, reference?: ReferenceTarget): Promise<Target> {
  const { name, ask } = serverClient(address);
  if (reference) await requireReferences({ name, ask });
  let part = 0;
  function query(): string {
    if (!reference) return "backfill=true";
    const { version, dataset } = reference;
    return `${new URLSearchParams({ reference: "true", ...(version && { version }), dataset, part: String(part++) })}`;
  }
  return {
    name,
    taskOf: (model) =>
      ask(`models?${new URLSearchParams({ model })}`, modelsResponse).then(
        ({ models }) => models[0]?.task,
        // An ingest token may not read, and the server then rejects what does not suit the model.
        (error) => (error instanceof AnswerError && error.status === 403 ? undefined : Promise.reject(error)),
      ),
    positives: () =>
      ask("positive-classes", positiveClassesResponse).then(
        ({ models }) => new Map(models.map(({ model, positive }) => [model, positive])),
        // An older server has no such route.
        (error) =>
          error instanceof AnswerError && [403, 404].includes(error.status) ? undefined : Promise.reject(error),
      ),
    send: (batch) => ask(`events?${query()}`, eventsResponse, `[${batch.map(({ json }) => json).join(",")}]`),
    close: async () => {},
  };
}

/** Imports straight into a store, which a server may be using at the same time. */
export async function storeTarget(
  file: string,
  models: Record<string, ModelSettings>,
  reference?: ReferenceTarget,
): Promise<Target> {
  let part = 0;
  const { store, settings } = await openStoreAsGuest({ store: file, models });
  const reader = new Reader(store);
  return {
    name: storeName(file),
    taskOf: async (name) =>
      (await reader.revisions()).has(name) ? reader.read(name, async ({ model }) => model.task) : undefined,
    async positives() {
      const found = new Map((await reader.positiveClasses()).map(({ model, positive }) => [model, positive]));
      for (const [model, { positive }] of settings) if (positive !== undefined) found.set(model, positive);
      return found;
    },
    send: (batch) =>
      patiently(storeName(file), async () => {
        await compactDue(store, Date.now());
        const incoming = batch.map(({ event, origin, json }) => ({ event, origin, raw: () => Buffer.from(json) }));
        return ingest(store, incoming, {
          backfill: true,
          settings,
          reference: reference && { ...reference, part: part++ },
        }).catch((error) => (isBusy(error) ? undefined : Promise.reject(error)));
      }),
    async close() {
      await compactDue(store, Number.POSITIVE_INFINITY);
      await store.close();
    },
  };
}
