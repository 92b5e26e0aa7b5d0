import { loadConfig, type ModelSettings, registry, type Source, webhook } from "@rocwatch/config";
import type { KafkaSettings } from "@rocwatch/worker";
import { UsageError } from "./errors.ts";
import type { Flags } from "./options.ts";

export const DEFAULT_STORE = ".rocwatch/store.db";

export interface Settings {
  store: string;
  port: number;
  host: string;
  webhook: string | undefined;
  kafka: KafkaSettings | undefined;
  sources: Source[];
  schemaRegistry: string | undefined;
  models: Record<string, ModelSettings>;
  demo: boolean;
}

/** A flag or its variable, else the settings file, else the default. */
export function resolveSettings(flags: Flags): Settings {
  const config = loadConfig(flags.config);
  const brokers = flags.kafka ?? config.kafka?.brokers;
  const { sources = [] } = config;
  const named = flags.topics ?? config.kafka?.topics;
  const all = [...new Set([...(named ?? []), ...sources.map(({ topic }) => topic)])];
  const topics = all.length > 0 ? all : undefined;
  if (brokers && !topics)
    throw new UsageError(
      "Kafka brokers are set but no topics: add --topics, or kafka.topics or sources in rocwatch.yaml",
    );
  if (named && !brokers)
    throw new UsageError("Kafka topics are set but no brokers: add --kafka, or kafka.brokers in rocwatch.yaml");
  for (const [flag, url, schema] of [
    ["--webhook", flags.webhook, webhook],
    ["--schema-registry", flags.schemaRegistry, registry],
  ] as const) {
    const fault = url && schema.safeParse(url).error?.issues[0]?.message;
    if (fault) throw new UsageError(`${flag} is invalid: ${fault}`);
  }
  return {
    store: flags.store ?? config.store ?? DEFAULT_STORE,
    port: flags.port ?? config.port ?? 4750,
    host: flags.host ?? config.host ?? "127.0.0.1",
    webhook: flags.webhook ?? config.webhook,
    kafka: brokers && topics && { brokers, topics, group: flags.group ?? config.kafka?.group ?? "rocwatch" },
    sources,
    schemaRegistry: flags.schemaRegistry ?? config.kafka?.schemaRegistry,
    models: config.models ?? {},
    demo: flags.demo ?? false,
  };
}
