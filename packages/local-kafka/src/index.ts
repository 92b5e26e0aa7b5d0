export { type LocalBroker, startBroker } from "./broker.ts";
export { missingForKafka } from "./jars.ts";
