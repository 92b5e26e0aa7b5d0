export { resumeTopic } from "./resume.ts";
export { sampleTopics } from "./sample.ts";
export { type KafkaSettings, runWorker } from "./worker.ts";
