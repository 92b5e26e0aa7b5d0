import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "@rocwatch/store";
import kafkajs, { type Admin, type Kafka } from "kafkajs";
import type { Logger } from "pino";
import { registerCodecs } from "./codecs.ts";
import { Session } from "./session.ts";
import { Status } from "./status.ts";

const CHECK_EVERY_MS = 2000;
const MAX_BACKOFF_MS = 10_000;

export interface KafkaSettings {
  brokers: string[];
  topics: string[];
  group: string;
}

interface Context extends KafkaSettings {
  kafka: Kafka;
  store: Store;
  status: Status;
  log: Logger;
  signal: AbortSignal;
}

class UnreachableError extends Error {}

/** Reads the topics into the store until `signal` aborts. Whatever goes wrong is reported and tried again. */
export async function runWorker(
  store: Store,
  settings: KafkaSettings,
  log: Logger,
  signal: AbortSignal,
): Promise<void> {
  registerCodecs();
  const { brokers, group } = settings;
  // kafkajs would log every retry. Its errors reach `status` instead.
  const logLevel = kafkajs.logLevel.NOTHING;
  const kafka = new kafkajs.Kafka({
    clientId: "rocwatch",
    brokers,
    logLevel,
    connectionTimeout: 5000,
    requestTimeout: 25_000,
  });
  const status = new Status(store, group, log);
  status.set("connecting", `Connecting to Kafka at ${brokers.join(", ")}.`);

  for (let backoff = 500; !signal.aborted; ) {
    const startedAt = Date.now();
    const admin = kafka.admin({ retry: { retries: 2 } });
    try {
      await readUntilTopicsChange({ ...settings, kafka, store, status, log, signal }, admin);
    } catch (error) {
      if (error instanceof UnreachableError) {
        status.set(
          "unreachable",
          `Cannot reach Kafka at ${brokers.join(", ")} (${describe(error.cause)}). Trying again.`,
        );
      } else {
        status.set("failing", `Reading from Kafka failed (${describe(error)}). Trying again.`);
      }
      backoff = Date.now() - startedAt > 6 * MAX_BACKOFF_MS ? 500 : Math.min(2 * backoff, MAX_BACKOFF_MS);
      await pause(backoff, signal);
    } finally {
      await admin.disconnect().catch(() => {});
    }
  }
  await status.close();
}

/** Reads those of the topics that exist, and keeps asking the brokers about them, which also shows when they are gone. */
async function readUntilTopicsChange(context: Context, admin: Admin): Promise<void> {
  const { topics, status, log, signal } = context;
  const present = await existing(admin, topics);
  const missing = topics.filter((topic) => !present.includes(topic));
  const waiting = `${missing.length > 1 ? "Topics" : "Topic"} ${missing.join(", ")} not found in Kafka. Waiting for someone to create ${missing.length > 1 ? "them" : "it"}.`;
  let problems: string[] | undefined;
  const report = (): void => {
    if (problems?.length) status.set("failing", problems.join(" "));
    else if (missing.length > 0) status.set("missing-topic", waiting);
    else if (problems) status.set("reading", `Reading ${topics.join(", ")} as group ${context.group}.`);
  };

  const failed = new AbortController();
  const session = new Session({
    ...context,
    admin,
    topics: present,
    onPlaced(found) {
      problems = found;
      report();
    },
    onFailure: (error) => failed.abort(error),
  });
  const ended = AbortSignal.any([signal, failed.signal]);
  try {
    report();
    if (present.length > 0) await session.open();
    for (await pause(CHECK_EVERY_MS, ended); !signal.aborted; await pause(CHECK_EVERY_MS, ended)) {
      if (String(await existing(admin, topics)) !== String(present)) return;
      failed.signal.throwIfAborted();
      report();
    }
  } finally {
    await session.close().catch((error) => log.debug(`Leaving the group failed: ${describe(error)}`));
  }
}

async function existing(admin: Admin, topics: string[]): Promise<string[]> {
  try {
    await admin.connect();
    const all = new Set(await admin.listTopics());
    return topics.filter((topic) => all.has(topic));
  } catch (cause) {
    // kafkajs answers null when no broker does, and then fails to read that.
    throw new UnreachableError("unreachable", {
      cause: cause instanceof TypeError ? new Error("no broker answers") : cause,
    });
  }
}

function describe(error: unknown): string {
  return error instanceof Error ? error.message.replace(/:\s*$/, "") : String(error);
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => {});
}
