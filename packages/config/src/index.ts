export type { Channel } from "./channels.ts";
export { broker } from "./kafka.ts";
export { ConfigError, loadConfig } from "./load-config.ts";
export type { ModelSettings } from "./model-settings.ts";
export { ruleFault } from "./rule-fault.ts";
export { defaultRule, type Rule, rules } from "./rules.ts";
export { type Config, port } from "./schema.ts";
export { type Source, topic } from "./source.ts";
export { httpUrl, webhook } from "./values.ts";
