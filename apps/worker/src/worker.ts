import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { RecordReader } from "@rocwatch/sources";
import { type Store, StoreError } from "@rocwatch/store";
import type { Admin, Kafka } from "kafkajs";
import type { Logger } from "pino";
import { createClient, type KafkaAccess } from "./client.ts";
import type { Progress } from "./progress.ts";
import { Session } from "./session.ts";
import { Status } from "./status.ts";
import { findTopics, forbiddenMessage, type TopicsFound } from "./topics.ts";

const CHECK_EVERY_MS = 2000;
const ERRORS_SHOWN = 3;
const MAX_BACKOFF_MS = 10_000;

export interface KafkaSettings extends KafkaAccess {
  topics: string[];
  group: string;
}

export interface WorkerSettings extends KafkaSettings {
  reader: RecordReader;
  /** How often topics and partitions are checked. Default: 2 s. */
  checkEveryMs?: number;
}

interface Context extends WorkerSettings {
  kafka: Kafka;
  store: Store;
  status: Status;
  progress: Map<string, Progress>;
  log: Logger;
  signal: AbortSignal;
}

class UnreachableError extends Error {}

/** Reads the topics into the store until `signal` aborts. Whatever goes wrong is reported and tried again. */
export async function runWorker(
  store: Store,
  settings: WorkerSettings,
  log: Logger,
  signal: AbortSignal,
): Promise<void> {
  const { brokers, group } = settings;
  const kafka = createClient(settings);
  const status = new Status(store, group, log);
  const progress = new Map<string, Progress>();
  status.set("connecting", `Connecting to Kafka at ${brokers.join(", ")}.`);

  for (let backoff = 250; !signal.aborted; ) {
    const startedAt = Date.now();
    const admin = kafka.admin();
    const worked = await readUntilTopicsChange({ ...settings, kafka, store, status, progress, log, signal }, admin);
    await admin.disconnect().catch(() => {});
    backoff = worked || Date.now() - startedAt > 6 * MAX_BACKOFF_MS ? 250 : Math.min(2 * backoff, MAX_BACKOFF_MS);
    await pause(backoff, signal);
  }
  await status.close();
}

/**
 * Reads those of the topics that exist, and polls the brokers to notice when a topic is created or deleted or they become unreachable.
 * False when it ended on an error, which it has reported.
 */
async function readUntilTopicsChange(context: Context, admin: Admin): Promise<boolean> {
  const { brokers, topics, status, log, signal, checkEveryMs = CHECK_EVERY_MS } = context;
  const failed = new AbortController();
  const ended = AbortSignal.any([signal, failed.signal]);
  let session: Session | undefined;
  try {
    const found = await existing(admin, topics);
    const { present } = found;
    const report = (): void => reportProgress(context, found, session?.errors);
    report();
    if (present.length > 0) {
      session = new Session({
        ...context,
        admin,
        topics: present,
        warn: (message) => log.warn(message),
        onPositioned: report,
        onFailure: (error) => failed.abort(error),
      });
      await session.open();
    }
    for (await pause(checkEveryMs, ended); !signal.aborted; await pause(checkEveryMs, ended)) {
      if (!isDeepStrictEqual(await existing(admin, topics), found)) break;
      failed.signal.throwIfAborted();
      await session?.check();
      report();
    }
    return true;
  } catch (error) {
    if (error instanceof UnreachableError) {
      status.set(
        "unreachable",
        `Cannot reach Kafka at ${brokers.join(", ")} (${describe(error.cause)}). Trying again.`,
      );
    } else if (error instanceof StoreError) {
      status.set("failing", `Nothing is read from Kafka, as ${error.message}. Trying again.`);
    } else {
      status.set("failing", `Reading from Kafka failed (${describe(error)}). Trying again.`);
    }
    return false;
  } finally {
    await session?.close().catch((error) => log.debug(`Leaving the group failed: ${describe(error)}`));
  }
}

/** `problems` is undefined until the group has assigned the partitions. */
function reportProgress(
  { topics, group, status }: Context,
  { present, forbidden }: TopicsFound,
  problems: string[] | undefined,
): void {
  const missing = topics.filter((topic) => !present.includes(topic)).join(", ");
  const errors = [...forbidden.map(forbiddenMessage), ...(problems ?? [])];
  if (errors.length > 0) status.set("failing", listErrors(errors));
  else if (missing) status.set("missing-topic", `Kafka has no topic named ${missing}. Waiting for it to be created.`);
  else if (problems) status.set("reading", `Reading ${topics.join(", ")} as group ${group}.`);
}

/** A topic may have hundreds of partitions, each with its own loss. */
function listErrors(errors: string[]): string {
  const more = errors.length - ERRORS_SHOWN;
  return [
    ...errors.slice(0, ERRORS_SHOWN),
    ...(more > 0 ? [`and ${more} more, which rocwatch doctor lists`] : []),
  ].join(" ; ");
}

async function existing(admin: Admin, topics: string[]): Promise<TopicsFound> {
  try {
    await admin.connect();
    return await findTopics(admin, topics);
  } catch (cause) {
    throw new UnreachableError("unreachable", { cause });
  }
}

function describe(error: unknown): string {
  return error instanceof Error ? error.message.replace(/:\s*$/, "") : String(error);
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => {});
}
