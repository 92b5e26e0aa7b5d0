export { type LocalBroker, startBroker } from "./broker.ts";
export { missingForKafka } from "./jars.ts";
export { mustSkip } from "./must-skip.ts";
