export { ConfigError, loadConfig } from "./load-config.ts";
export { broker, type Config, type ModelSettings, port, registry, webhook } from "./schema.ts";
export { type Source, topic } from "./source.ts";
