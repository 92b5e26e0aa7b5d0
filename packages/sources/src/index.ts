export { type KafkaRecord, RecordReader } from "./record-reader.ts";
export { RegistryError } from "./schema-registry.ts";
