import { loadConfig, type ModelSettings } from "@rocwatch/config";
import type { KafkaSettings } from "@rocwatch/worker";
import { UsageError } from "./errors.ts";
import { type Flags, webhookFault } from "./options.ts";

export const DEFAULT_STORE = ".rocwatch/store.db";

export interface Settings {
  store: string;
  port: number;
  host: string;
  webhook: string | undefined;
  kafka: KafkaSettings | undefined;
  models: Record<string, ModelSettings>;
  demo: boolean;
}

/** A flag or its variable, else the settings file, else the default. */
export function resolveSettings(flags: Flags): Settings {
  const config = loadConfig(flags.config);
  const brokers = flags.kafka ?? config.kafka?.brokers;
  const topics = flags.topics ?? config.kafka?.topics;
  if (brokers && !topics)
    throw new UsageError("Kafka brokers are set but no topics: add --topics, or kafka.topics in rocwatch.yaml");
  if (topics && !brokers)
    throw new UsageError("Kafka topics are set but no brokers: add --kafka, or kafka.brokers in rocwatch.yaml");
  const fault = flags.webhook && webhookFault(flags.webhook);
  if (fault) throw new UsageError(`--webhook is invalid: ${fault}`);
  return {
    store: flags.store ?? config.store ?? DEFAULT_STORE,
    port: flags.port ?? config.port ?? 4750,
    host: flags.host ?? config.host ?? "127.0.0.1",
    webhook: flags.webhook ?? config.webhook,
    kafka: brokers && topics && { brokers, topics, group: flags.group ?? config.kafka?.group ?? "rocwatch" },
    models: config.models ?? {},
    demo: flags.demo ?? false,
  };
}
