// Where an import goes: a running server, or a store.
import { setTimeout as sleep } from "node:timers/promises";
import { type EventsAnswer, eventsAnswer, modelsAnswer } from "@rocwatch/api";
import type { ModelSettings } from "@rocwatch/config";
import type { LabelEvent, Origin, PredictionEvent } from "@rocwatch/events";
import type { Task } from "@rocwatch/metrics";
import { foldDue, ingest, Reader } from "@rocwatch/monitor";
import { StoreError } from "@rocwatch/store";
import { UsageError } from "../errors.ts";
import { openConfiguredStore } from "../lifetime.ts";

const MAX_BUSY_MS = 300_000;
const REQUEST_TIMEOUT_MS = 120_000;

export interface Outgoing {
  event: PredictionEvent | LabelEvent;
  /** As it would be posted. */
  json: string;
  origin: Origin & { source: "file" };
}

export interface Target {
  name: string;
  /** The task of a model that has predictions already. */
  taskOf(model: string): Promise<Task | undefined>;
  /** Resolves once the batch is stored. */
  send(batch: Outgoing[]): Promise<EventsAnswer>;
  close(): Promise<void>;
}

/** Tries again for as long as `attempt` says that the other end is busy, by giving nothing. */
async function patiently<T>(name: string, attempt: () => Promise<T | undefined>): Promise<T> {
  for (const deadline = Date.now() + MAX_BUSY_MS; Date.now() < deadline; await sleep(500)) {
    const result = await attempt();
    if (result !== undefined) return result;
  }
  throw new Error(`${name} has been busy for five minutes; it is safe to run the import again`);
}

export function serverTarget(address: string): Target {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new UsageError("--url must be an address such as http://127.0.0.1:4750, without a user name");
  }
  const name = `${url.origin}${url.pathname}`.replace(/\/$/, "");
  const ask = <T>(route: string, schema: { safeParse(body: unknown): { data?: T } }, init?: RequestInit): Promise<T> =>
    patiently(name, async () => {
      const response = await fetch(`${name}/api/v1/${route}`, {
        ...init,
        signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      }).catch((cause) => {
        throw new Error(
          `cannot reach ${name} (${cause.cause?.code ?? cause.message}); it is safe to run the import again`,
          { cause },
        );
      });
      const body = await response.json().catch(() => undefined);
      if (response.status === 429 || response.status === 503) return undefined;
      const { data } = schema.safeParse(body);
      if (response.ok && data) return data;
      throw new Error(`${name} answered ${response.status}: ${Object(body).error ?? "is it a rocwatch server?"}`);
    });
  return {
    name,
    taskOf: async (model) => (await ask(`models?${new URLSearchParams({ model })}`, modelsAnswer)).models[0]?.task,
    send(batch) {
      const body = `[${batch.map(({ json }) => json).join(",")}]`;
      return ask("events?backfill=true", eventsAnswer, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body,
      });
    },
    close: async () => {},
  };
}

/** It may be in use by a server meanwhile. */
export async function storeTarget(file: string, models: Record<string, ModelSettings>): Promise<Target> {
  const store = await openConfiguredStore({ store: file, models });
  const reader = new Reader(store);
  return {
    name: file,
    taskOf: async (name) =>
      (await reader.revisions()).has(name) ? reader.read(name, async ({ model }) => model.task) : undefined,
    send: (batch) =>
      patiently(file, async () => {
        await foldDue(store, Date.now());
        const incoming = batch.map(({ event, origin, json }) => ({ event, origin, raw: () => Buffer.from(json) }));
        return ingest(store, incoming, { backfill: true }).catch((error) =>
          error instanceof StoreError && error.code === "busy" ? undefined : Promise.reject(error),
        );
      }),
    async close() {
      await foldDue(store, Number.POSITIVE_INFINITY);
      await store.close();
    },
  };
}
