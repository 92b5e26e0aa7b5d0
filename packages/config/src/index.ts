export { ConfigError, loadConfig } from "./load-config.ts";
export { broker, type Config, type ModelSettings, port, topic, webhook } from "./schema.ts";
