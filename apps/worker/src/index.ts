export { type KafkaSettings, runWorker } from "./worker.ts";
